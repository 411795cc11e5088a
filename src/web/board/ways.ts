// The four directions on the board, in the order in which the C has them.

export const WAYS = [
  { name: "north", sign: "▲", key: "ArrowUp", east: 0, south: -1 },
  { name: "south", sign: "▼", key: "ArrowDown", east: 0, south: 1 },
  { name: "west", sign: "◀", key: "ArrowLeft", east: -1, south: 0 },
  { name: "east", sign: "▶", key: "ArrowRight", east: 1, south: 0 },
];
