/** Projects that the first release opened, with names and stray fields that battles now use. */
const NAMES = ['status', 'skill', 'allies', 'foes', 'supplies', 'roll', 'stacks', 'amount', 'mod']

const game = ({ rules, weapon, enemy, ...more }: Record<string, object> = {}) => ({
  format: 1,
  rules: { preset: '2d10', health: 14, startDistance: 0, ...rules },
  weapons: [
    { id: 'w', damage: '2-5', ...weapon },
    { id: 'club', damage: 9 },
  ],
  enemies: [{ id: 'e', health: 13, damage: '2-4', ...enemy }],
  ...more,
})

const each = (value: (index: number) => unknown) =>
  Object.fromEntries(NAMES.map((name, i) => [name, value(i)]))
const total = (prefix = '') => NAMES.map((name) => prefix + name).join(' + ')
const adding = (add: string) => [
  { stat: 'accuracy', add: `(${add}) / 9` },
  { on: 'hit', change: 'health', by: `(${add}) / 20` },
]
const bleeding = { effects: [{ on: 'hit', apply: 'bleed', amount: 1 }] }
const move = (fields: object) => game({ enemy: { moves: [{ id: 'm', when: 0.5, damage: 5, ...fields }] } })

export const OLDER_PROJECTS = {
  plain: game(),
  constants: game({
    rules: { constants: each((i) => i), effects: adding(total()), damage: `x + (${total()}) / 30` },
  }),
  rolls: game({
    rules: {
      rolls: { d1: 'd10', d2: 'd10', roll: 'd2', amount: 'd2' },
      values: { stacks: 'roll + amount', skill: 1 },
      outcomes: [{ name: 'status', chance: 'd1 > stacks + skill', multiplier: 1 }],
      damage: 'x + status',
      ammoScore: 'x',
      extras: {},
    },
  }),
  outcomes: game({
    rules: {
      outcomes: [
        { name: 'roll', chance: 0.3, multiplier: 1 },
        { name: 'amount', chance: 0.4, multiplier: 1 },
      ],
      damage: 'x + roll',
      effects: [{ on: 'hit', change: 'health', by: 'roll + 2 * amount' }],
    },
  }),
  stats: game({
    weapon: { stats: each((i) => i) },
    rules: { effects: adding(total('self.')), damage: `x + (${total('attacker.')}) / 30` },
  }),
  'stats named level and tempo': game({
    weapon: { stats: { level: 2, standing: 1, heals: 1 } },
    rules: { effects: adding('9 * self.level + self.standing + foe.heals') },
  }),
  counters: game({
    rules: { counters: each((i) => ({ start: i, max: 9 })), effects: adding(total('self.')) },
  }),
  'a curve mod': game({
    curves: [
      {
        id: 'mod',
        points: [
          [0, 3],
          [9, 30],
        ],
      },
    ],
    rules: { effects: adding('mod(turn)') },
  }),
  'a weapon that is no row': game({ enemy: { weapon: 'Rusty claws' } }),
  'a weapon that is a row': game({ enemy: { weapon: 'club' } }),
  'an enemy’s other fields': game({
    enemy: { aim: 'head', weapon: 3, rates: 'fast', statusResist: ['all'], basicSkill: 'bite' },
  }),
  'a weapon’s fields': game({ weapon: { extraActions: 'two', unmodelled: 1, basicSkill: 'Blades' } }),
  'a move’s fields': move({
    skill: 'Brawling',
    cost: 3,
    targets: 'all',
    aim: 'legs',
    requires: 'a free hand',
    tags: 'big',
  }),
  'an effect’s fields': game({
    rules: { effects: [{ stat: 'accuracy', add: 2, remove: 'later', roll: true }] },
  }),
  'fields of the rules': game({
    rules: {
      hero: 'Ann',
      aim: 'true',
      choose: 1,
      threat: 'high',
      typeChart: [],
      spread: 0.2,
      counters: { ki: { max: 1, resets: 'daily' } },
    },
  }),
  'skills of another shape': game({ skills: { stealth: 3 }, statuses: ['poisoned'], heroes: 'none yet' }),
  'rows of another shape': game({
    skills: [{ name: 'Lockpicking', level: 'high' }],
    encounters: [{ id: 'cave', enemies: ['e'] }],
    parties: [{ id: 'guild', name: 'Guild' }],
    heroes: [{ id: 'ann', health: 'good', portrait: 'a.png' }],
  }),
  'notes on the statuses': game({ rules: bleeding, statuses: [{ id: 'bleed', name: 'Bleeding' }] }),
}
