starter: |
  # k-means clustering, iteration by iteration
  points: (1,1) (3,2) (2,3) (6,5) (8,6) (7,4)
  ask:
    - kmeans: {start: [[1, 1], [2, 3]]}

words:
  title:
    en: 'k-means clustering'
    zh: 'k 均值聚类'
  ask:
    en: 'Run $k$-means with $k = {{k}}$ and {{metric}}, starting from {{centres}}. Give the centres after the first iteration, the final cluster number of each point, the final centres and the number of iterations.'
    zh: '取 $k = {{k}}$，以 {{centres}} 为初始中心，按{{metric}}进行 $k$ 均值聚类。求第一次迭代后的中心、各样本最终所属簇的编号、最终的中心和迭代次数。'
  convention:
    en: 'One iteration assigns all the points and then moves each centre to the mean of its cluster. Stop after the first iteration that moves no centre, and count that one too. Clusters are numbered as their starting centres are. A tie goes to the first of the nearest centres, and an empty cluster keeps its centre.'
    zh: '一次迭代是先分配全部样本，再把各中心移到该簇的均值处。某次迭代中所有中心都不再改变时停止，这一次也计入迭代次数。簇的编号与初始中心一致。距离并列时归入编号最小的簇；空簇的中心保持不变。'
  rule:
    en: 'Each iteration gives every point to its nearest centre, and then replaces each centre by the mean of the $N_j$ points in its cluster $C_j$:'
    zh: '每次迭代先把各样本分给最近的中心，再用簇 $C_j$ 中 $N_j$ 个样本的均值作为新的中心：'
  least:
    en: 'Neither step can increase the sum of squared distances from the points to their centres, so the centres come to rest. Where they do can depend on the start.'
    zh: '这两步都不会使各样本到所属中心的距离平方和增大，因此算法必定收敛，但结果可能与初始中心有关。'
  still-means:
    en: 'The metric decides only which centre is nearest. The centres are still means.'
    zh: '距离度量只用来判断哪个中心最近，中心仍取均值。'
  iteration:
    en: 'Iteration {{number}}'
    zh: '第 {{number}} 次迭代'
  assign:
    en: 'Give each point to its nearest centre, using {{centres}}.'
    zh: '当前中心为 {{centres}}，把各样本分给最近的中心。'
  no-root:
    en: 'Taking the root does not change which is nearest, so it is left out.'
    zh: '开方不影响远近的次序，因此不必开方。'
  example:
    en: 'For example:'
    zh: '例如：'
  too-many:
    en: 'There are too many points to list their distances.'
    zh: '样本较多，不逐一列出距离。'
  cluster:
    en: 'Cluster'
    zh: '所属簇'
  joins:
    en: '$C_{{{j}}}$'
    zh: '$C_{{{j}}}$'
  joins-tied:
    en: '$C_{{{j}}}$ (tie)'
    zh: '$C_{{{j}}}$（并列）'
  tie:
    en: 'For {{points}} there is a tie: {{centres}} are equally near. A tie goes to the first of these centres, so to cluster $C_{{{j}}}$.'
    zh: '{{points}} 到 {{centres}} 的距离并列最小，按约定归入其中编号最小的簇 $C_{{{j}}}$。'
  update:
    en: 'Move each centre to the mean of its cluster:'
    zh: '把各中心更新为该簇的均值：'
  empty:
    en: 'Cluster $C_{{{j}}}$ is empty and has no mean, so it keeps its centre {{centre}}.'
    zh: '簇 $C_{{{j}}}$ 为空，没有均值，其中心仍为 {{centre}}。'
  moved:
    en: 'At least one centre has moved, so another iteration is needed.'
    zh: '有中心发生了变化，需要继续迭代。'
  converged:
    en: 'No centre has moved, so a further iteration would change nothing.'
    zh: '所有中心都没有变化，再迭代也不会改变结果。'
  cycle:
    en: 'These are the centres that iteration {{first}} started from, so iterations {{first}} to {{count}} repeat for ever: a cycle. Under this metric, moving a centre to the mean can increase the total distance, so nothing forces the centres to come to rest.'
    zh: '这正是第 {{first}} 次迭代开始时的中心，因此第 {{first}} 至 {{count}} 次迭代将无限循环。在这种距离下，把中心移到均值处可能使距离总和增大，所以不能保证收敛。'
  capped:
    en: 'The centres are still moving, but the working stops here, at the limit on iterations.'
    zh: '中心仍在变化，但已达到迭代次数上限，计算到此为止。'
  end-converged:
    en: '$k$-means converges in iteration {{count}}, with {{centres}}'
    zh: '$k$ 均值算法在第 {{count}} 次迭代时收敛，中心为 {{centres}}'
  end-cycle:
    en: '$k$-means cycles and never converges; iteration {{count}} ends with {{centres}}'
    zh: '$k$ 均值算法陷入循环，不会收敛；第 {{count}} 次迭代后的中心为 {{centres}}'
  end-capped:
    en: '$k$-means has not converged by iteration {{count}}, which ends with {{centres}}'
    zh: '$k$ 均值算法经 {{count}} 次迭代尚未收敛，此时的中心为 {{centres}}'
  has:
    en: '$C_{{{j}}}$ holds {{points}}'
    zh: '$C_{{{j}}}$ 包含 {{points}}'
  size:
    en: '$C_{{{j}}}$ holds {{count}} of the points'
    zh: '$C_{{{j}}}$ 包含 {{count}} 个样本'
  is-empty:
    en: '$C_{{{j}}}$ is empty'
    zh: '$C_{{{j}}}$ 为空'
  figure:
    en: 'The clusters after the last iteration. Each centre starts at a ring and moves along the dashed path.'
    zh: '最后一次迭代后的各簇。圆圈为初始中心，虚线为中心的移动路径。'
  asked-first_centres:
    en: 'Centres after the first iteration, one to a row'
    zh: '第一次迭代后的中心（每行一个）'
  asked-assignment:
    en: 'Final cluster number of each point, in order'
    zh: '各样本最终所属簇的编号（按所给顺序）'
  asked-centres:
    en: 'Final centres, one to a row'
    zh: '最终的中心（每行一个）'
  asked-iterations:
    en: 'Number of iterations'
    zh: '迭代次数'
  mistake-old-centre-counted:
    en: 'Counted the old centre as one more point'
    zh: '求均值时把原中心也当作一个样本'
  mistake-divided-by-all:
    en: 'Divided by the number of all the points'
    zh: '除以样本总数而不是簇内样本数'
  mistake-not-reassigned:
    en: 'Kept the first assignment'
    zh: '沿用第一次的分配结果'
  mistake-stopped-early:
    en: 'Stopped after one iteration'
    zh: '只迭代一次就停止'
  mistake-last-not-counted:
    en: 'Did not count the last iteration'
    zh: '没有计入最后一次迭代'
