// Openings that several tests share.

export async function startAsteroids(player) {
  await player.choose('Asteroids');
  await player.choose('Endless');
  await player.expect(/^Score 0$/);
}

export async function startBattle(player) {
  for (const label of ['Battleship', 'One player', 'Easy', 'Random', 'Ready'])
    await player.choose(label);
  await player.expect(/^Shot 1:/);
}

export async function fire(player, cell, shot) {
  await player.choose(cell);
  await player.choose('Fire');
  await player.expect(new RegExp(`^Shot ${shot + 1}:`));
}

export async function continueBattle(player, shot) {
  await player.choose('Continue');
  await player.expect(new RegExp(`^Shot ${shot}:`));
}
