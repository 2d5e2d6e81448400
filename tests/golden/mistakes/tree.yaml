# The classes are 4 : 4. u leaves (2, 0), (2, 2) and (0, 2), so 1/2 bit remains; v gains nothing.
- problem:
    table: |
      u,v,w,y
      a,S,p,A
      a,L,p,A
      b,S,p,A
      b,L,q,A
      b,S,p,B
      b,L,q,B
      c,S,q,B
      c,L,q,B
    ask: [tree]
  wrong:
    impurity:
      nats: ln(2)
      no-minus: -1
    remainder.u:
      unweighted: 1/3
      summed: 1
      nats: ln(2)/2
    gain.v:
      unsubtracted: 1
    gain.u:
      reversed: -1/2
    root:
      least-gain: v
# The shares are 3/4 and 1/4, so the Gini index is 3/8.
- problem:
    table: |
      u,y
      a,A
      a,A
      b,A
      b,B
    ask:
      - tree: {impurity: gini}
  wrong:
    impurity:
      purity: 5/8
