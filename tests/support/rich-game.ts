/** A small game in which every kind of source adds to some number, and every mechanic comes up. */
export const RICH_GAME = {
  format: 1,
  name: 'Rich game',
  rules: {
    preset: '2d10',
    slots: ['head', 'chest'],
    startDistance: 2,
    initiative: 'self.speed',
    tempo: '1 + (self.speed - foe.speed >= 4 and turn == 2)',
    counters: { shield: { start: 'self.barrier', max: 'self.barrier', absorbs: true } },
  },
  tiers: [{ tier: 1, level: 1, accuracy: 1 }],
  weaponClasses: [
    { id: 'guns', name: 'Guns', mastery: [{ level: 1, accuracy: 1, minDamage: 1, maxDamage: 2 }] },
  ],
  armorClasses: [{ id: 'heavy', name: 'Heavy', mastery: [{ level: 1, armor: 1 }] }],
  perks: [
    { id: 'keen', name: 'Keen', text: '+2 accuracy', effects: [{ stat: 'accuracy', add: '$1' }] },
    {
      id: 'rend',
      name: 'Rend',
      text: 'Bleeds for 2',
      effects: [{ on: 'hit', apply: 'bleed', amount: '$1', turns: 1 }],
    },
  ],
  weapons: [
    {
      id: 'pistol',
      name: 'Pistol',
      class: 'guns',
      caliber: '9mm',
      accuracy: -3,
      clip: 2,
      optimalRange: 2,
      maxRange: 3,
      perks: ['keen'],
      stats: { speed: 6 },
    },
  ],
  ammo: [
    { id: 'ball', name: 'Ball', caliber: '9mm', damage: '4-7' },
    { id: 'hollow', name: 'Hollow point', caliber: '9mm', accuracy: -1, damage: '6-9' },
  ],
  armor: [
    { id: 'cap', name: 'Cap', slot: 'head', rating: 0 },
    { id: 'helm', name: 'Helm', class: 'heavy', slot: 'head', rating: 1, hitPenalty: 1 },
    { id: 'vest', name: 'Vest', slot: 'chest', rating: 1 },
    { id: 'plate', name: 'Plate', class: 'heavy', slot: 'chest', rating: 2, stats: { barrier: 3 } },
  ],
  terrains: [
    { id: 'ruins', name: 'Ruins', cover: 1, damageBonus: { guns: 0.1 } },
    { id: 'road', name: 'Road' },
  ],
  enemies: [
    {
      id: 'wolf',
      name: '<b>Wolf</b>',
      health: 45,
      rating: 1,
      damage: '12-17',
      hexes: { ruins: 3, road: 1 },
      perks: ['rend'],
      stats: { speed: 1 },
      moves: [{ id: 'maul', name: 'Maul', when: '1 / 4', accuracy: -2, damage: '2d6+12' }],
    },
    { id: 'moth', name: 'Moth', health: 5, damage: 1 },
  ],
}

export const WOLF_MATCHUP = { tier: 1, weapon: 'pistol', enemy: 'wolf', armor: ['helm', 'plate'] }
