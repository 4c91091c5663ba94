// Gamepads, in the browsers' standard layout. They have no events, so they are polled.

/** @type {[number, import('./hands.js').Button][]} */
const BINDINGS = [
  [0, 'a'],
  [1, 'b'],
  [9, 'menu'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

// A worn pad at rest must not hide another stick.
const RESTING_PUSH = 0.15;

/** @param {import('./hands.js').Hands} hands */
export function pollGamepads(hands) {
  // Some browsers keep gamepads from pages on plain HTTP.
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);

  for (const [index, button] of BINDINGS) {
    if (pads.some((pad) => pad.buttons[index]?.pressed)) hands.press(`pad ${button}`, button);
    else hands.release(`pad ${button}`);
  }
  const push = pads
    .map(({ axes: [x = 0, y = 0] }) => ({ x, y }))
    .find(({ x, y }) => Math.hypot(x, y) > RESTING_PUSH);
  if (push) hands.push('pad stick', push);
  else hands.release('pad stick');
}
