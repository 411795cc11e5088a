# A dealt puzzle with patches, small enough to deal quickly.
map: {width: 4, height: 3, shortest: 4}
lands:
  meadow: {weight: 3, description: a meadow}
  pond: {type: barrier, weight: 1, patch: 2, description: a pond}
  ruins: {count: 1, description: the ruins}
  cat: {motion: flee, count: 1, description: a cat}
