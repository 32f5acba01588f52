import fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffDocuments } from '../../../src/core/compare/diff'
import { withoutItems } from '../../../src/core/publish/hiding'
import { leftOutIn } from '../../../src/core/publish/left-out'
import { publicChanges } from '../../../src/core/publish/news'
import { writeNotes } from '../../../src/core/publish/write-notes'
import { edited, GAME, notesOf, passOf } from './pass'

const BASE = edited((game) => {
  game.tiers = [{ tier: 1 }]
  game.weapons[0].class = 'blades'
  game.weaponClasses = [{ id: 'blades', name: 'Blades', mastery: [{ level: 1, accuracy: 1 }] }]
  game.perks = [{ id: 'keen', name: 'Keen', effects: [{ stat: 'accuracy', add: 1 }] }]
  game.weapons[1].perks = ['keen']
  Object.assign(game, { ammo: [], terrains: [], curves: [] })
})

const PUBLIC_EDITS = [
  (game) => (game.weapons[0].damage = 10),
  (game) => (game.enemies[1].health = 60),
  (game) => (game.armor[0].rating = 4),
  (game) => (game.rules.constants.bulk = 28),
  (game) => (game.perks[0].effects[0].add = 3),
  (game) => game.weapons.push({ id: 'pike', name: 'Pike', damage: 13 }),
]

/** Each adds something unreleased, at strength `n`, with all that only it uses. */
const SECRETS = [
  {
    hide: ['armor', 'plate'],
    add(game, n) {
      game.armor.push({ id: 'plate', name: 'Secret Plate', class: 'plate', slot: 'chest', rating: 7 + n })
      game.armorClasses = [{ id: 'plate', name: 'Secret Set', mastery: [{ level: 1, armor: n }] }]
    },
  },
  {
    hide: ['weapons', 'ray'],
    add(game, n) {
      game.weapons.push({ id: 'ray', name: 'Secret Ray', class: 'beams', caliber: 'cell', perks: ['burn'] })
      game.weaponClasses.push({ id: 'beams', name: 'Secret Beams', mastery: [{ level: 1, accuracy: n }] })
      game.ammo.push({ id: 'cell', name: 'Secret Cell', caliber: 'cell', damage: 30 + n, damageType: 'void' })
      game.perks.push({
        id: 'burn',
        name: 'Secret Burn',
        effects: [{ stat: 'accuracy', add: `${n} * foe.tags.dry` }],
      })
      Object.assign(game.enemies[0], { tags: ['dry'], weakType: 'void', resist: { void: n / 10 } })
    },
  },
  {
    hide: ['enemies', 'boss'],
    add(game, n) {
      game.enemies.push({
        id: 'boss',
        name: 'Secret Boss',
        health: 'rise(secret)',
        damage: 9,
        hexes: { lava: 1 },
      })
      game.rules.constants.secret = n
      game.curves.push({
        id: 'rise',
        points: [
          [0, 40],
          [9, 60 + n],
        ],
      })
      game.terrains.push({ id: 'lava', name: 'Secret Lava', cover: n })
    },
  },
  {
    hide: ['perks', 'edge'],
    add(game, n) {
      game.perks.push({ id: 'edge', name: 'Secret Edge', effects: [{ stat: 'flatDamage', add: n }] })
      game.weapons[1].perks.push('edge')
    },
    once: true,
  },
  {
    hide: ['tiers', '2'],
    add(game, n) {
      game.tiers.push({ tier: 2, name: 'Secret Depths', level: n })
      game.weapons.push({ id: 'flail', name: 'Secret Flail', tier: 2, damage: 9 + n })
      game.enemies.push({ id: 'eel', name: 'Secret Eel', tier: 2, health: 30, damage: 9 })
    },
  },
]

const published = async (before, after, leaveOut = [], reason = 'Why.') =>
  writeNotes(await notesOf(passOf(before, after, { leaveOut }), { reason }), 'html')
const markdownOf = async (after, leaveOut = [], reason = '', before = BASE) =>
  writeNotes(await notesOf(passOf(before, after, { leaveOut }), { reason }), 'markdown')

test(
  'notes and charts are exactly those of the same pass without the hidden items',
  { timeout: 240_000 },
  async () => {
    const fates = fc.tuple(
      ...SECRETS.map(() => fc.constantFrom('absent', 'added', 'removed', 'tuned', 'new id')),
    )
    const holds = async (edits, fateOf) => {
      const after = edited((game) => edits.forEach((edit) => edit(game)), BASE)
      const [was, now, leaveOut] = [structuredClone(BASE), structuredClone(after), []]
      SECRETS.forEach(({ hide, add, once }, at) => {
        const fate = once && ['tuned', 'new id'].includes(fateOf[at]) ? 'added' : fateOf[at]
        if (fate === 'absent') return
        if (fate !== 'added') add(was, 1)
        if (fate !== 'removed') add(now, 3)
        const row = now[hide[0]].find(({ id }) => id === hide[1])
        if (fate === 'new id' && row) Object.assign(row, { id: 'renamed', formerIds: [row.id] })
        leaveOut.push(hide)
      })
      expect(await published(was, now, leaveOut)).toBe(await published(BASE, after))
    }
    await fc.assert(fc.asyncProperty(fc.subarray(PUBLIC_EDITS, { minLength: 1 }), fates, holds), {
      seed: 13,
      numRuns: 15,
      endOnFailure: true,
    })
  },
)

test.each([
  [
    'a perk that public rows have stays as it was',
    ['perks', 'keen'],
    (game) => (game.perks[0].effects[0].add = 5),
  ],
  ['the only tier stays as it was', ['tiers', '1'], (game) => (game.tiers[0].accuracy = 4)],
  ['rules stay as they were', ['rules'], (game) => (game.rules.health = 20)],
  [
    'a row that joins a hidden class stays in its own',
    ['weaponClasses', 'beams'],
    (game) => {
      game.weaponClasses.push({ id: 'beams' })
      game.weapons[0].class = 'beams'
    },
  ],
  [
    'a gun goes with its only ammunition',
    ['ammo', 'cell'],
    (game) => {
      game.ammo.push({ id: 'cell', caliber: 'cell', damage: 30 })
      game.weapons.push({ id: 'ray', caliber: 'cell' })
      Object.assign(game.weapons[1], { caliber: 'cell', damage: undefined })
    },
  ],
])('%s', async (_, hide, edit) => {
  const after = edited(PUBLIC_EDITS[0], BASE)
  expect(await published(BASE, edited(edit, after), [hide])).toBe(await published(BASE, after))
})

test('a rule may read a stat that only a hidden row has', async () => {
  const before = edited((game) => (game.perks[0].effects[0].add = '1 + self.aim'), BASE)
  before.weapons.push({ id: 'ray', damage: 30, stats: { aim: 2 } })
  const notes = await markdownOf(edited(PUBLIC_EDITS[0], before), [['weapons', 'ray']], '', before)
  expect(notes).toContain('damage 12 → 10')
  expect(notes).not.toContain('Rules')
})

test('tags and stats are news only where a rule reads them', async () => {
  const before = edited((game) => (game.perks[0].effects[0].add = 'foe.tags.stone + self.aim'), BASE)
  before.weapons[1].stats = { aim: 1, storePriceUsd: 'bulk' }
  const after = edited((game) => {
    game.enemies[1].tags = ['stone', 'dlc']
    game.weapons[1].stats.aim = 2
    game.weapons[0].stats = { storePriceUsd: 5 }
    game.rules.constants.bulk = 31
  }, before)
  const notes = await markdownOf(after, [], '', before)
  expect(notes).toContain('tags none → stone\n')
  expect(notes).toContain('aim 1 → 2')
  expect(notes).not.toMatch(/dlc|storePrice|Iron Sword\*/)
})

test('what only a hidden part of a party game brings is no news', () => {
  const before = {
    heroes: [{ id: 'knight', health: 40, damage: 6 }],
    enemies: [{ id: 'orc', health: 20, damage: 5 }],
    parties: [{ id: 'band', members: [{ hero: 'knight' }] }],
    encounters: [{ id: 'camp', members: [{ enemy: 'orc' }] }],
  }
  const after = edited((game) => {
    game.skills = [{ id: 'vanish', power: 30, cost: { smoke: 1 } }]
    game.heroes.push({ id: 'ninja', health: 50, damage: 9, moves: [{ skill: 'vanish' }] })
    game.parties[0].members.push({ hero: 'ninja' })
    game.parties[0].supplies = { smoke: 2 }
    game.enemies.push(...['lich', 'imp'].map((id) => ({ id, health: 9, damage: 9 })))
    game.encounters.push({ id: 'crypt', members: ['lich', 'imp', 'orc'].map((enemy) => ({ enemy })) })
    game.encounters.push({ id: 'pit', members: [{ enemy: 'imp' }] })
    game.gauntlets = [{ id: 'deep', steps: [{ encounter: 'crypt' }] }]
  }, before)
  const whole = diffDocuments(before, after)
  const hidden = leftOutIn(whole, [
    { list: 'heroes', id: 'ninja' },
    { list: 'gauntlets', id: 'deep' },
  ])
  expect(publicChanges(withoutItems(whole, hidden)).map(({ id }) => id)).toEqual(['imp', 'pit'])
  expect(publicChanges(whole).map(({ label }) => label)).toContain('supply smoke')
})

const PARTY_GAME = {
  tiers: [{ tier: 1 }],
  weapons: [{ id: 'sword', damage: 6 }],
  heroes: [{ id: 'knight', health: 40, weapon: 'sword' }],
  enemies: [{ id: 'orc', health: 20, damage: 5 }],
  parties: [{ id: 'band', members: [{ hero: 'knight' }] }],
  encounters: [{ id: 'camp', members: [{ enemy: 'orc' }] }],
}

function addCrypt(game, tier = 1) {
  game.enemies.push({ id: 'lich', health: 9, damage: 9 })
  game.encounters.push({ id: 'crypt', tier, members: [{ enemy: 'lich' }] })
}

function addNinja(game) {
  game.weapons.push({ id: 'kunai', damage: 9 })
  game.armor = [{ id: 'hood', slot: 'chest' }]
  game.heroes.push({ id: 'ninja', health: 50, weapon: 'kunai', armor: ['hood'] })
}

test.each([
  ['an encounter takes its new enemy, though heroes carry weapons', ['encounters', 'crypt'], addCrypt, []],
  ['a hero takes its new gear', ['heroes', 'ninja'], addNinja, []],
  [
    'a tier takes the new members of its sides, and their gear',
    ['tiers', '2'],
    (game) => {
      game.tiers.push({ tier: 2 })
      addCrypt(game, 2)
      addNinja(game)
      game.parties.push({ id: 'clan', tier: 2, members: [{ hero: 'ninja' }] })
    },
    [],
  ],
  [
    'an encounter leaves an enemy that fights duels of its own',
    ['encounters', 'crypt'],
    (game) => {
      addCrypt(game)
      game.weapons.push({ id: 'spare', damage: 7 })
    },
    ['spare', 'lich'],
  ],
])('hidden in a party game, %s', (_, [list, id], edit, news) => {
  const whole = diffDocuments(PARTY_GAME, edited(edit, PARTY_GAME))
  const shown = withoutItems(whole, leftOutIn(whole, [{ list, id }]))
  expect(publicChanges(shown).map((change) => change.id)).toEqual(news)
})

test('a reason that names a hidden item is held back', async () => {
  const after = edited(
    (game) => game.weapons.push({ id: 'x', name: 'Sword', damage: 30 }),
    edited(PUBLIC_EDITS[0], BASE),
  )
  const withReason = (reason) => markdownOf(after, [['weapons', 'x']], reason)
  expect(await withReason('Makes room for swords.')).not.toContain('Makes room')
  expect(await withReason('Iron Sword was too good.')).toContain('too good')
})

test('a hidden row whose id changed without a trace is found by its name', () => {
  const withRay = (id) => edited((game) => game.weapons.push({ id, name: 'Ray', damage: 9 }))
  const hidden = [{ list: 'weapons', id: 'ray', name: 'Ray' }]
  for (const before of [GAME, withRay('ray')])
    expect([...leftOutIn(diffDocuments(before, withRay('beam')), hidden)]).toContain('["weapons","beam"]')
})
