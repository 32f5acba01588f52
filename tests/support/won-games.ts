/** Games that the player is meant to win. */

/** Every attack hits, so each figure can be worked out by hand. */
export const TROLL_GAME = {
  name: 'Bridge',
  rules: {
    preset: 'capped',
    health: 30,
    initiative: 'player',
    slots: ['body'],
    outcomes: [{ name: 'normal', chance: 1, multiplier: 1 }],
    damage: 'max(0, x - armor)',
  },
  weapons: [
    { id: 'dagger', name: 'Dagger', damage: 7 },
    { id: 'sword', name: 'Sword', damage: 9 },
  ],
  armor: [
    { id: 'leather', name: 'Leather', slot: 'body', rating: 1 },
    { id: 'chain', name: 'Chain', slot: 'body', rating: 3 },
  ],
  enemies: [{ id: 'troll', name: 'Troll', health: 16, rating: 1, damage: 6 }],
}

/** Only the sword beats the dragon, and anything beats the rats unhurt. */
export const DRAGON_GAME = {
  ...TROLL_GAME,
  armor: [],
  weapons: [
    { id: 'stick', name: 'Stick', damage: 2 },
    { id: 'sword', name: 'Sword', damage: 10 },
  ],
  enemies: [
    { id: 'rat', name: 'Rat', health: 2, damage: 1 },
    { id: 'dragon', name: 'Dragon', health: 50, damage: 5 },
  ],
}

export const ROGUELIKE = {
  name: 'Delve',
  rules: {
    ...TROLL_GAME.rules,
    health: 120,
    outcomes: [{ name: 'normal', chance: 0.85, multiplier: 1 }],
  },
  weapons: [
    { id: 'dagger', name: 'Dagger', damage: '3-7' },
    { id: 'mace', name: 'Mace', damage: '4-10' },
    { id: 'spear', name: 'Spear', damage: '6-9' },
    { id: 'axe', name: 'War Axe', damage: '7-16' },
  ],
  armor: TROLL_GAME.armor,
  enemies: [
    { id: 'rat', name: 'Rat', health: 8, damage: 4 },
    { id: 'kobold', name: 'Kobold', health: 16, damage: 5 },
    { id: 'orc', name: 'Orc', health: 24, rating: 1, damage: 6 },
    { id: 'ogre', name: 'Ogre', health: 34, rating: 1, damage: 6 },
  ],
}
