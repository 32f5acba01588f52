/** Each ready-made skill and status does what its text says, in battles where every shot lands for a known amount. */
import { describe, expect, test } from 'vitest'
import { applyChanges } from '../../../src/core/project/edits'
import { newProject, PRESET_NAMES } from '../../../src/core/project/presets'
import { addRowChanges, READY_MADE_SKILLS, READY_MADE_STATUSES } from '../../../src/core/project/ready-made'
import { resolveProject } from '../../../src/core/project/resolve'
import { startProject } from '../../../src/core/project/starts'
import { fight } from '../combat/battles'
import { resolved, solveBy } from '../combat/games'

const SURE_HITS = {
  preset: 'd20',
  rolls: {},
  outcomes: [
    { name: 'critical', chance: 0 },
    { name: 'normal', chance: 1 },
  ],
  initiative: 'player',
}
const atStart = (effect) => ({ effects: [{ on: 'start', who: 'self', ...effect }] })
const PERKS = [
  { id: 'hurt', ...atStart({ change: 'health', by: -80 }) },
  { id: 'down', ...atStart({ change: 'health', by: -100 }) },
]

const add = (doc, entries, id, list) =>
  applyChanges(
    doc,
    addRowChanges(
      doc,
      entries.find((entry) => entry.id === id),
      list,
    ).changes,
  )

/** Everybody has 100 health. The hero hits for 10, and acts first; foes hit for `foe.damage`. */
function play({ skill, status, turns = 1, hero = {}, ally, foe = {}, foes = 1, move = {} }) {
  let doc = {
    rules: { ...SURE_HITS, maxTurns: turns },
    perks: [...PERKS, ...(status ? [{ id: 'afflicted', ...atStart({ apply: status }) }] : [])],
    skills: [{ id: 'spell', tags: ['magic'], damage: 30 }],
    heroes: [
      { id: 'hero', health: 100, damage: 10, moves: skill ? [{ skill, ...move }] : [], ...hero },
      { id: 'ally', health: 100, damage: 0, ...ally },
    ],
    enemies: [{ id: 'foe', health: 100, damage: 0, ...foe }],
    parties: [{ id: 'ours', members: [{ hero: 'hero' }, ...(ally ? [{ hero: 'ally' }] : [])] }],
    encounters: [{ id: 'theirs', members: [{ enemy: 'foe', count: foes }] }],
  }
  if (skill) doc = add(doc, READY_MADE_SKILLS, skill, 'skills')
  if (status) doc = add(doc, READY_MADE_STATUSES, status, 'statuses')
  const report = fight(resolved(doc), { ours: 'ours', theirs: 'theirs' })
  return { ...report.fighters[0], ally: report.fighters[1], report }
}

const afflicted = { perks: ['afflicted'] }
const hurt = { perks: ['hurt'] }
const hitting = (damage) => ({ damage })
const once = { when: 'turn == 1' }

/** The health that the last of ours has after these turns: the most that a blow can take and leave it standing, plus 1. */
function healthAfter(battle, turns = 1) {
  const stands = (blow) => {
    const reaper = {
      moves: [
        { id: 'reap', damage: blow, when: `turn == ${turns}`, only: battle.ally ? 'target.tags.last' : 1 },
      ],
    }
    const ally = battle.ally && { ...battle.ally, tags: ['last'] }
    const result = play({ ...battle, ally, turns, foe: reaper })
    return (result.ally ?? result).standing === 1
  }
  let [low, high] = [0, 128]
  while (high - low > 1) {
    const middle = (low + high) / 2
    if (stands(middle)) low = middle
    else high = middle
  }
  return high
}

const STATUS_CHECKS = {
  poison: () => [play({ status: 'poison', hero: afflicted, turns: 5 }).taken, 30],
  burn: () => [play({ status: 'burn', hero: afflicted, turns: 5 }).taken, 4],
  weak: () => [play({ status: 'weak', hero: afflicted, turns: 3 }).dealt, 5 + 5 + 10],
  dazed: () => [play({ status: 'dazed', hero: afflicted, turns: 3 }).dealt, 20],
  sleep: () => [
    [0, 1].map((damage) => play({ status: 'sleep', hero: afflicted, foe: { damage }, turns: 5 }).dealt),
    [20, 40],
  ],
  paralysis: () => [play({ status: 'paralysis', hero: afflicted, turns: 5 }).dealt, 4 * 7.5 + 10],
  silence: () => [
    play({ status: 'silence', hero: { ...afflicted, moves: [{ skill: 'spell' }] }, turns: 3 }).dealt,
    10 + 10 + 30,
  ],
  confusion: () => [play({ status: 'confusion', hero: afflicted, turns: 3 }).taken, 2 * 5],
  regen: () => [healthAfter({ status: 'regen', hero: { perks: ['hurt', 'afflicted'] } }, 5), 50],
  rage: () => [play({ status: 'rage', hero: afflicted, turns: 3 }).dealt, 15 + 15 + 10],
  guarding: () => [play({ status: 'guarding', foe: afflicted, turns: 2 }).dealt, 5 + 10],
  haste: () => [play({ status: 'haste', hero: afflicted, turns: 3 }).dealt, 20 + 20 + 10],
  taunting: () => [play({ status: 'taunting', ally: afflicted, foe: hitting(10), turns: 3 }).ally.taken, 10],
}

const SKILL_CHECKS = {
  'power-strike': () => [play({ skill: 'power-strike', turns: 2 }).dealt, 15 + 10],
  cleave: () => [play({ skill: 'cleave', foes: 3 }).dealt, 3 * 6],
  volley: () => [play({ skill: 'volley', foes: 2 }).dealt, 3 * 5],
  finisher: () => [[{}, hurt].map((foe) => play({ skill: 'finisher', foe }).dealt), [10, 20]],
  'reckless-blow': () => {
    const { dealt, taken } = play({ skill: 'reckless-blow' })
    return [
      [dealt, taken],
      [18, 10],
    ]
  },
  drain: () => [healthAfter({ skill: 'drain', hero: hurt }), 25],
  fireball: () => [
    [play({ skill: 'fireball', foes: 2 }).dealt, play({ skill: 'fireball', foe: { health: 9 } }).report.win],
    // A roll of 7 or 8 leaves so little that a burn ends it.
    [12, (2 / 5) * 0.3],
  ],
  'venom-strike': () => [play({ skill: 'venom-strike', foe: { health: 11 } }).report.win, 0.7],
  'shield-bash': () => [play({ skill: 'shield-bash', foe: hitting(10) }).taken, 5],
  lullaby: () => [play({ skill: 'lullaby', foe: hitting(10) }).taken, 4],
  hush: () => [play({ skill: 'hush', foe: { moves: [{ skill: 'spell' }] } }).taken, 0.25 * 30],
  enfeeble: () => [play({ skill: 'enfeeble', foe: hitting(10) }).taken, 0.8 * 5 + 0.2 * 10],
  bewilder: () => [play({ skill: 'bewilder', foe: hitting(10) }).taken, 7.5],
  mend: () => [healthAfter({ skill: 'mend', ally: hurt }), 60],
  'healing-rain': () => [healthAfter({ skill: 'healing-rain', hero: hurt, ally: hurt }), 45],
  renew: () => [healthAfter({ skill: 'renew', ally: hurt, move: once }, 4), 50],
  raise: () => [healthAfter({ skill: 'raise', ally: { perks: ['down'] } }), 25],
  cure: () => [play({ skill: 'cure', status: 'poison', ally: afflicted, turns: 3 }).ally.taken, 0],
  potion: () => [
    [
      healthAfter({ skill: 'potion', ally: hurt }),
      play({ skill: 'potion', ally: hurt }).report.supplies.potions,
    ],
    [70, 2],
  ],
  'war-cry': () => [play({ skill: 'war-cry', ally: hitting(10), turns: 3 }).ally.dealt, 15 + 15 + 10],
  quicken: () => [play({ skill: 'quicken', move: once, turns: 4 }).dealt, 20 + 20 + 10],
  guard: () => [play({ skill: 'guard', move: once, foe: hitting(10), turns: 2 }).taken, 5 + 10],
  taunt: () => [play({ skill: 'taunt', ally: {}, foe: { damage: 10, aim: 'random' }, turns: 2 }).taken, 20],
}

describe.each([
  ['status', READY_MADE_STATUSES, STATUS_CHECKS],
  ['skill', READY_MADE_SKILLS, SKILL_CHECKS],
])('the ready-made %s', (_, entries, checks) => {
  test.each(entries.map(({ id, fields }) => [id, fields.text]))('%s: %s', (id) => {
    const [found, wanted] = checks[id]().map((value) => [value].flat())
    expect(found).toEqual(wanted.map((value) => expect.closeTo(value, 9)))
  })
})

test.each(PRESET_NAMES)(
  'the whole library goes into a party game under the %s rules without an error',
  (preset) => {
    let doc = {
      ...newProject(preset, 'Game'),
      heroes: [{ id: 'hero', health: 9 }],
      parties: [{ id: 'ours', members: [{ hero: 'hero' }] }],
    }
    for (const { id } of READY_MADE_SKILLS) doc = add(doc, READY_MADE_SKILLS, id, 'skills')
    for (const { id } of READY_MADE_STATUSES) doc = add(doc, READY_MADE_STATUSES, id, 'statuses')
    resolved(doc)
    expect(doc.statuses).toHaveLength(READY_MADE_STATUSES.length)
    expect(doc.parties[0].supplies).toEqual({ potions: 3 })
    expect(doc.rules).toMatchObject({ tempo: '1 + self.status.haste', threat: 'self.status.taunting' })
  },
)

test('the party game to start from has no problem, and its battles run from easy to risky', () => {
  const { project, problems } = resolveProject(startProject('party', 'Game'))
  expect(problems).toEqual([])
  const wins = ['rat-nest', 'ambush', 'ogre-den', 'old-road'].map(
    (theirs) => fight(project, { ours: 'company', theirs }, { ...solveBy('sampled'), error: 0.02 }).win,
  )
  expect(wins[0]).toBeGreaterThan(0.95)
  for (const win of wins.slice(1)) expect(win).toSatisfy((share) => share > 0.5 && share < 0.95)
})
