const SURE_HITS = {
  preset: 'capped',
  health: 30,
  initiative: 'player',
  slots: ['body'],
  outcomes: [{ name: 'normal', chance: 1, multiplier: 1 }],
  damage: 'max(0, x - armor)',
}

export const TROLL = { id: 'troll', name: 'Troll', health: 16, rating: 1, damage: 6 }
/** Neither weapon fells it within the 200 turns, and it hurts nobody in chain. */
export const GOLEM = { id: 'golem', name: 'Golem', health: 2250, damage: 3 }
/** It fells the player in one blow, after the sword has felled it or the dagger has not. */
export const VIPER = { id: 'viper', name: 'Viper', health: 9, damage: 99 }

/** Against the troll, the dagger wins in 3 turns with 80% health left, and the sword in 2 with 90%. */
export const easyGame = (more = {}) => ({
  name: 'Easy',
  rules: SURE_HITS,
  weapons: [
    { id: 'dagger', name: 'Dagger', damage: 7 },
    { id: 'sword', name: 'Sword', damage: 9 },
  ],
  armor: [
    { id: 'leather', name: 'Leather', slot: 'body', class: 'light', rating: 1 },
    { id: 'chain', name: 'Chain', slot: 'body', class: 'heavy', rating: 3 },
  ],
  enemies: [TROLL],
  ...more,
})
