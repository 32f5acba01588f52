/** A small party game. The cleric wastes turns on Chant, so better tactics are there to be found. */
export const PARTY_GAME = {
  format: 1,
  name: 'Cellar',
  tiers: [{ tier: 1, level: 3 }],
  rules: { preset: 'd20', counters: { mana: { start: 'self.magic', max: 'self.magic' } } },
  heroes: [
    { id: 'knight', name: 'Knight', health: '22 + 6 * level', accuracy: 5, defense: 15, damage: '1d8+3' },
    {
      id: 'cleric',
      name: 'Cleric',
      health: '16 + 4 * level',
      accuracy: 3,
      defense: 13,
      damage: '1d6',
      stats: { magic: 12 },
      moves: [
        { skill: 'potion', only: 'target.health < 40% * target.maxHealth', between: true },
        { skill: 'chant', when: 0.5 },
        { skill: 'flare', when: 'foes.standing >= 2' },
      ],
    },
  ],
  enemies: [
    { id: 'rat', name: 'Rat', health: 12, accuracy: 4, defense: 12, damage: '1d6+2', aim: 'random' },
    { id: 'ogre', name: 'Ogre', health: 70, accuracy: 6, defense: 11, damage: '2d8+4' },
  ],
  skills: [
    {
      id: 'potion',
      name: 'Potion',
      targets: 'ally',
      cost: { potion: 1 },
      effects: [{ on: 'use', change: 'health', who: 'target', by: 15 }],
    },
    { id: 'chant', name: 'Chant', targets: 'self' },
    {
      id: 'flare',
      name: 'Flare',
      targets: 'foes',
      cost: { mana: 4 },
      damage: '2d4',
      effects: [{ on: 'hit', chance: 0.3, apply: 'burn' }],
    },
  ],
  statuses: [{ id: 'burn', name: 'Burn', turns: 2, effects: [{ on: 'ownTurn', change: 'health', by: -2 }] }],
  parties: [
    {
      id: 'pair',
      name: 'The pair',
      members: [{ hero: 'knight' }, { hero: 'cleric' }],
      supplies: { potion: 2 },
    },
  ],
  encounters: [
    { id: 'nest', name: 'Nest', members: [{ enemy: 'rat', count: 6 }] },
    { id: 'cave', name: 'Cave', members: [{ enemy: 'ogre' }] },
    { id: 'strays', name: 'Strays', members: [{ enemy: 'rat', count: 3 }] },
  ],
  gauntlets: [{ id: 'cellar', name: 'Cellar', steps: [{ encounter: 'strays', times: 4 }] }],
}

/** Flare wins alone, Chant is never worth using, Attack alone beats Strays, and Cave is a spike. */
export const FAULTY_PARTY_GAME = {
  ...PARTY_GAME,
  heroes: PARTY_GAME.heroes.map((hero) =>
    hero.moves ? { ...hero, accuracy: 12, moves: [hero.moves[0], hero.moves[2], hero.moves[1]] } : hero,
  ),
  skills: PARTY_GAME.skills.map((skill) =>
    skill.id === 'flare' ? { ...skill, power: 'attacker.magic * 0.5 + 2' } : skill,
  ),
}
