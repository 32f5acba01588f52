/** Small enough to work out by hand: whoever connects first wins, and both connect 85 times in 100. */
export const ONE_HIT = {
  name: 'One hit',
  rules: { preset: '2d10', startDistance: 0, initiative: 'player' },
  weapons: [{ id: 'knife', name: 'Knife', damage: 10 }],
  enemies: [{ id: 'wolf', name: 'Wolf', health: 10, damage: 60 }],
}

export const ONE_HIT_WIN = 0.85 / (1 - 0.15 ** 2)

export const SKIRMISH = {
  name: 'Skirmish',
  rules: { preset: '2d10' },
  tiers: [{ tier: 1 }, { tier: 2, level: 2 }],
  weapons: [
    { id: 'knife', tier: 'all', accuracy: 1, damage: '6-11', perks: ['serrated'] },
    { id: 'katana', name: '打刀', tier: 'all', damage: '9-15' },
    { id: 'twig', name: 'Twig\u001b[2J\n', tier: 'all', damage: '1-2' },
  ],
  armor: [
    { id: 'vest', tier: 'all', class: 'light', slot: 'chest', rating: 1 },
    { id: 'mail', tier: 'all', class: 'heavy', slot: 'chest', rating: 3, hitPenalty: 2 },
  ],
  enemies: [
    { id: 'wolf', health: 55, damage: '7-12' },
    { id: 'boar', health: 70, damage: '8-13', rating: 1 },
    { id: 'bear', tier: 2, health: 80, damage: '9-16' },
  ],
  perks: [
    {
      id: 'serrated',
      text: 'Hits have a 15% chance to cause bleeding.',
      effects: [{ on: 'hit', chance: '$1', apply: 'bleed' }],
    },
  ],
}
