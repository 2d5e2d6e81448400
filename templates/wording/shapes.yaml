line:
  en: 'a line'
  zh: '一条直线'
circle:
  en: 'a circle'
  zh: '一个圆'
ellipse:
  en: 'an ellipse'
  zh: '一个椭圆'
parabola:
  en: 'a parabola'
  zh: '一条抛物线'
hyperbola:
  en: 'a hyperbola'
  zh: '双曲线'
crossing-lines:
  en: 'a pair of crossing lines'
  zh: '两条相交直线'
parallel-lines:
  en: 'a pair of parallel lines'
  zh: '两条平行直线'
point:
  en: 'a single point'
  zh: '一个点'
two-points:
  en: 'a pair of points'
  zh: '两个点'
empty:
  en: 'empty'
  zh: '空集'
everywhere:
  en: 'the whole space'
  zh: '整个空间'
hyperplane:
  en: 'a hyperplane'
  zh: '一个超平面'
parallel-hyperplanes:
  en: 'a pair of parallel hyperplanes'
  zh: '两个平行的超平面'
crossing-hyperplanes:
  en: 'a pair of crossing hyperplanes'
  zh: '两个相交的超平面'
sphere:
  en: 'a sphere'
  zh: '球面'
ellipsoid:
  en: 'an ellipsoid'
  zh: '椭球面'
hyperboloid-of-one-sheet:
  en: 'a hyperboloid of one sheet'
  zh: '单叶双曲面'
hyperboloid-of-two-sheets:
  en: 'a hyperboloid of two sheets'
  zh: '双叶双曲面'
paraboloid:
  en: 'an elliptic paraboloid'
  zh: '椭圆抛物面'
hyperbolic-paraboloid:
  en: 'a hyperbolic paraboloid'
  zh: '双曲抛物面'
cone:
  en: 'a cone'
  zh: '二次锥面'
elliptic-cylinder:
  en: 'an elliptic cylinder'
  zh: '椭圆柱面'
hyperbolic-cylinder:
  en: 'a hyperbolic cylinder'
  zh: '双曲柱面'
parabolic-cylinder:
  en: 'a parabolic cylinder'
  zh: '抛物柱面'
conical-cylinder:
  en: 'a cylinder over a cone'
  zh: '以二次锥面为底的柱面'
flat:
  en: 'an affine subspace'
  zh: '一个仿射子空间'
