starter: |
  # Signed distances from the hyperplane w·x + alpha = 0
  query: (1,2) (-5,-2)
  ask:
    - hyperplane: {w: [3, 4], alpha: 10}

words:
  title:
    en: 'Distance from a hyperplane'
    zh: '点到超平面的距离'
  ask:
    en: 'For the hyperplane $H$ given by {{equation}}, find the unit normal and the distance from the origin.'
    zh: '设超平面 $H$ 的方程为 {{equation}}，求它的单位法向量以及原点到它的距离。'
  ask-queries:
    en: 'For {{each_query}}, find its signed distance from $H$, its side, and the nearest point of $H$.'
    zh: '对{{each_query}}，求它到 $H$ 的有符号距离、所在的一侧以及它在 $H$ 上的垂足。'
  convention:
    en: 'With $H$ written as $\mathbf{w} \cdot \mathbf{x} + \alpha = 0$, the unit normal has the direction of $\mathbf{w}$, and signed distance is positive on the side to which it points. The distance from the origin has no sign.'
    zh: '把 $H$ 写成 $\mathbf{w} \cdot \mathbf{x} + \alpha = 0$，单位法向量与 $\mathbf{w}$ 同向；在它所指的一侧，有符号距离为正。原点到 $H$ 的距离不带符号。'
  normal:
    en: 'Here {{w}} and {{alpha}}. Any two points of $H$ satisfy $\mathbf{w} \cdot (\mathbf{x} - \mathbf{y}) = 0$, so $\mathbf{w}$ is normal to $H$. Its Euclidean norm is'
    zh: '这里 {{w}}，{{alpha}}。$H$ 上任意两点都满足 $\mathbf{w} \cdot (\mathbf{x} - \mathbf{y}) = 0$，所以 $\mathbf{w}$ 是 $H$ 的法向量。它的欧氏范数为'
  unit:
    en: 'Divide by the norm to get the unit normal:'
    zh: '除以范数，得到单位法向量：'
  origin:
    en: 'At the origin $\mathbf{w} \cdot \mathbf{x} + \alpha$ is $\alpha$, and it changes by $\|\mathbf{w}\|$ for each unit moved along the normal. So the distance from the origin to $H$ is'
    zh: '$\mathbf{w} \cdot \mathbf{x} + \alpha$ 在原点处的值为 $\alpha$，沿法向每移动一个单位，它改变 $\|\mathbf{w}\|$。因此原点到 $H$ 的距离为'
  signed:
    en: 'For the signed distance of {{query}}, take the dot product, add $\alpha$ and divide by the norm:'
    zh: '求 {{query}} 的有符号距离：先算点积，加上 $\alpha$，再除以范数：'
  positive:
    en: 'It is positive, so the point is on the side to which $\mathbf{w}$ points.'
    zh: '结果为正，该点位于 $\mathbf{w}$ 所指的一侧。'
  negative:
    en: 'It is negative, so the point is on the side away from which $\mathbf{w}$ points.'
    zh: '结果为负，该点位于与 $\mathbf{w}$ 的指向相反的一侧。'
  'on':
    en: 'It is zero, so the point lies on $H$ and is its own foot.'
    zh: '结果为零，该点在 $H$ 上，垂足就是它本身。'
  foot:
    en: 'Going back along the normal by the signed distance reaches the foot, the nearest point of $H$:'
    zh: '从该点减去有符号距离与单位法向量之积，即得垂足，也就是 $H$ 上离它最近的点：'
  from-origin:
    en: 'The distance from the origin to $H$ is {{distance}}'
    zh: '原点到 $H$ 的距离为 {{distance}}'
  is-positive:
    en: '{{query}} is on the positive side, at signed distance {{distance}}'
    zh: '{{query}} 位于正侧，有符号距离为 {{distance}}'
  is-negative:
    en: '{{query}} is on the negative side, at signed distance {{distance}}'
    zh: '{{query}} 位于负侧，有符号距离为 {{distance}}'
  is-on:
    en: '{{query}} lies on $H$, at distance {{distance}}'
    zh: '{{query}} 在 $H$ 上，距离为 {{distance}}'
  figure:
    en: 'The arrow is normal to $H$ and points to its positive side.'
    zh: '箭头沿 $H$ 的法向，指向正侧。'
  figure-queries:
    en: 'The arrow is normal to $H$ and points to its positive side. A dashed segment joins each query off $H$ to its foot.'
    zh: '箭头沿 $H$ 的法向，指向正侧；虚线连接 $H$ 之外的测试样本与其垂足。'
  asked-unit_normal:
    en: 'Unit normal'
    zh: '单位法向量'
  asked-origin_distance:
    en: 'Distance from the origin to $H$'
    zh: '原点到 $H$ 的距离'
  asked-signed_distance:
    en: 'Signed distance from {{query}} to $H$'
    zh: '{{query}} 到 $H$ 的有符号距离'
  asked-side:
    en: 'Side of $H$ on which {{query}} lies'
    zh: '{{query}} 位于 $H$ 的哪一侧'
  asked-foot:
    en: 'Point of $H$ nearest to {{query}}'
    zh: '{{query}} 在 $H$ 上的垂足'
  word-positive:
    en: 'positive side'
    zh: '正侧'
  word-negative:
    en: 'negative side'
    zh: '负侧'
  word-on:
    en: 'on the hyperplane'
    zh: '在超平面上'
  mistake-squared-norm:
    en: 'Divided by the squared norm of $\mathbf{w}$'
    zh: '除以了 $\mathbf{w}$ 的范数的平方'
  mistake-not-divided:
    en: 'Did not divide by the norm of $\mathbf{w}$'
    zh: '没有除以 $\mathbf{w}$ 的范数'
  mistake-no-offset:
    en: 'Left out $\alpha$'
    zh: '漏掉了 $\alpha$'
  mistake-moved-away:
    en: 'Moved away from $H$ instead of towards it'
    zh: '求垂足时移动方向弄反了'
