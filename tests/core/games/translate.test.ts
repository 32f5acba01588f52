import { describe, expect, test } from 'vitest'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { toFloat } from '../../../src/core/formula/num'
import { resolveProject } from '../../../src/core/project/resolve'
import { documentOf, edited, eventsOf, rowOf, setUp } from './support'

const trait = (code, dataId, value = 0) => ({ code, dataId, value })
const effect = (code, dataId, value1 = 0, value2 = 0) => ({ code, dataId, value1, value2 })
const ours = (setup) => setup.lineups[0][0].fighters
const idsOf = (game, list) => game.lists.get(list).map(({ id }) => id)
const shotsOf = (events, fighter) =>
  events.filter((event) => event.kind === 'shot' && event.fighter === fighter)

/** The Warden alone, who always lands a plain attack for 100, against one husk that idles. */
const sparring = (edit) =>
  edited((database) => {
    const { System, Classes, Actors, Skills, Enemies, Troops } = database
    System.partyMembers = [1]
    Classes[1].learnings = []
    Actors[1].traits = [trait(22, 0, 1)]
    Object.assign(Skills[1], {
      effects: [],
      damage: { type: 1, elementId: -1, formula: '100', variance: 0, critical: false },
    })
    Object.assign(Enemies[1], { traits: [], actions: [] })
    Troops[1].members.length = 1
    edit(database)
  })

test('heroes have their own levels until one is asked for, and never pass their highest', () => {
  const game = edited(({ Actors }) => Object.assign(Actors[2], { initialLevel: 7, maxLevel: 20 }))
  const levels = (level) => ours(setUp(game, 'troop-1', { level })).map((sheet) => toFloat(sheet.level))
  expect([levels(undefined), levels(1), levels(50)]).toEqual([
    [5, 7, 5, 5],
    [1, 1, 1, 1],
    [50, 20, 50, 50],
  ])
})

test('parameters are the class’s and the gear’s, times the rates, rounded and capped', () => {
  const [warden, , , cantor] = ours(
    setUp(
      edited(({ Weapons }) => (Weapons[1].params[2] = 5000)),
      'troop-1',
      { level: 1 },
    ),
  )
  expect([warden.maxHealth, warden.stats.get('atk'), cantor.stats.get('mat')]).toEqual([512, 999, 23])
})

test('MZ has no cap, and its turn conditions read the coming turn', () => {
  const game = edited(({ System, Weapons }) => ((System.advanced = {}), (Weapons[1].params[2] = 5000)))
  expect(ours(setUp(game, 'troop-1', { level: 1 }))[0].stats.get('atk')).toBe(5024)
  expect(rowOf(game, 'enemies', 'enemy-3').moves[3].when).toBe('turn == 1')
})

test('a second weapon adds its parameters and its element, and gear that does not fit comes off', () => {
  const setup = setUp(
    sparring(({ Actors, Armors, Enemies }) => {
      Actors[1].traits.push(trait(55, 1))
      Actors[1].equips[1] = 3
      Armors[4].atypeId = 2
      Enemies[1].traits = [trait(11, 1, 0.5), trait(11, 2, 0.7)]
    }),
    'troop-1',
    { level: 1 },
  )
  expect([ours(setup)[0].stats.get('atk'), ours(setup)[0].maxHealth]).toEqual([24 + 13 + 6, 405])
  expect(shotsOf(eventsOf(setup), 0)[0].damage).toBe(70)
})

test('an enemy with nothing that it can use idles', () => {
  expect(shotsOf(eventsOf(setUp(sparring(() => {}))), 1)).toEqual([])
})

test('a weapon’s attack skill takes the place of Attack', () => {
  const game = sparring(({ Weapons, Skills }) => {
    Weapons[1].traits.push(trait(35, 4))
    Object.assign(Skills[4], { successRate: 100, damage: { ...Skills[1].damage, formula: '77' } })
  })
  expect(shotsOf(eventsOf(setUp(game)), 0)[0].damage).toBe(77)
})

test('knockout as a state fells at once, unless the target is immortal', () => {
  const turns = (traits) => {
    const game = sparring(({ Skills, Enemies }) => {
      Object.assign(Skills[1], { hitType: 0, effects: [effect(21, 1, 1)] })
      Enemies[1].traits = traits
    })
    return eventsOf(setUp(game)).filter(({ kind }) => kind === 'turn').length
  }
  expect([turns([]), turns([trait(14, 1)])]).toEqual([1, 200])
})

test('a sealed or weaponless skill is never used', () => {
  const used = (edit) => {
    const game = sparring((database) => {
      database.Classes[1].learnings = [{ level: 1, skillId: 4 }]
      edit(database)
    })
    return eventsOf(setUp(game)).some(({ label }) => label === 'Crush')
  }
  expect(used(() => {})).toBe(true)
  expect(used(({ Armors }) => Armors[2].traits.push(trait(42, 2)))).toBe(false)
  expect(used(({ Armors }) => Armors[2].traits.push(trait(44, 4)))).toBe(false)
  expect(used(({ Skills }) => (Skills[4].requiredWtypeId1 = 2))).toBe(false)
})

test('heroes raise and heal before they strike, and their tactics beat attacking alone', () => {
  const game = edited(() => {})
  expect(
    rowOf(game, 'heroes', 'actor-4')
      .moves.map(({ skill }) => skill)
      .filter((id) => id.startsWith('skill')),
  ).toEqual(['skill-20', 'skill-18', 'skill-14'])
  const wins = (play) => {
    const setup = setUp(game, 'troop-1', { play })
    return [0, 1, 2, 3, 4, 5, 6, 7].filter((sample) => eventsOf(setup, sample).at(-1).result === 'win').length
  }
  expect(wins('written')).toBeGreaterThan(wins('basic') + 2)
})

test('heroes use a healing item as soon as the party has some, and never one that is not modelled', () => {
  const game = edited(({ Items }) => {
    const heal = { ...Items[1], scope: 7, occasion: 0, consumable: true, effects: [effect(11, 0, 0, 300)] }
    Items.splice(
      1,
      Infinity,
      { ...heal, id: 1, name: 'Salve' },
      { ...heal, id: 2, name: 'Bell', effects: [...heal.effects, effect(44, 1)] },
    )
  })
  const document = documentOf(game)
  const used = (supplies) => {
    document.parties[0].supplies = supplies
    const setup = setUpBattle(resolveProject(document).project, { ours: 'starting-party', theirs: 'troop-1' })
    expect(setup.approximate).toEqual([])
    return ['Salve', 'Bell'].filter((name) => eventsOf(setup).some(({ label }) => label === name))
  }
  expect(used({ Salve: 0, Bell: 0 })).toEqual([])
  expect(used({ Salve: 2, Bell: 2 })).toEqual(['Salve'])
})

test('supplies and classes of gear go by their names in the game', () => {
  const names = ['Agua mágica', 'Hi-Potion (+1)', 'Dr. Salt [old]', 'Agua mágica', 'mp']
  const game = edited(({ Items, System, Armors }) => {
    const heal = { ...Items[1], scope: 7, occasion: 0, consumable: true, effects: [effect(11, 0, 0, 300)] }
    Items.splice(1, Infinity, ...names.map((name, at) => ({ ...heal, id: at + 1, name })))
    System.armorTypes[Armors[1].atypeId] = 'Armadura ligera'
  })
  const document = documentOf(game)
  const { supplies } = document.parties[0]
  expect(Object.keys(supplies)).toEqual([
    'Agua mágica',
    'Hi-Potion (+1)',
    'Dr Salt old',
    'Agua mágica 4',
    'mp 5',
  ])
  expect(document.armor[0].class).toBe('Armadura ligera')
  supplies['Hi-Potion (+1)'] = 2
  const { project, problems } = resolveProject(document)
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  const events = eventsOf(setUpBattle(project, { ours: 'starting-party', theirs: 'troop-1' }))
  expect(events.find(({ kind }) => kind === 'supply')).toMatchObject({ name: 'Hi-Potion (+1)', now: 1 })
})

test('a game opens with no warning of its unused states, or of items that the party lacks', () => {
  const game = edited(({ States }) => States.push({ ...States[4], id: States.length, name: 'Cursed' }))
  expect(
    game.lists
      .get('statuses')
      .filter(({ spare }) => spare)
      .map(({ name }) => name),
  ).toEqual(['Cursed'])
  expect(resolveProject(documentOf(game)).problems).toEqual([])
})

test('a map is a gauntlet, between whose battles the party heals', () => {
  const game = edited(({ Skills, Classes }) => {
    Object.assign(Skills[18], { occasion: 2, mpCost: 0 })
    Classes[4].params[0].fill(9000)
    Classes[4].params[2].fill(200)
  })
  expect(rowOf(game, 'gauntlets', 'map-1').steps).toEqual([
    { oneOf: { 'troop-1': 10, 'troop-2': 5, 'troop-5': 5 }, times: 5 },
  ])
  let isBetween = false
  const mended = eventsOf(setUp(game, 'map-1')).flatMap((event) => {
    if (event.kind === 'battle' || event.kind === 'turn') isBetween = event.kind === 'battle'
    return event.kind === 'health' && event.label === 'Mend' ? [isBetween] : []
  })
  expect(new Set(mended)).toEqual(new Set([true]))
})

test('blank and separator rows are skipped, unless something needs them', () => {
  const game = edited(({ Skills, Weapons, Troops }) => {
    Skills[3].name = ''
    Skills.push({ ...Skills[4], name: '-----Spells' }, null, { ...Skills[4], name: ' ' })
    Weapons.push({ ...Weapons[1], name: '== Axes ==' })
    Troops[2].name = ''
    Troops.push({ ...Troops[1], members: [] })
  })
  expect(['skills', 'weapons', 'encounters'].map((list) => idsOf(game, list).length)).toEqual([30, 4, 15])
  expect(idsOf(game, 'skills')).toContain('skill-3')
})

describe('what is not modelled', () => {
  const plugins = (status) =>
    `// Generated.\nvar $plugins =\n[\n{"name":"MadeWithMv","status":true},\n{"name":"Combo","status":${status}}\n];`

  test.each([
    ['Plain Husk: Counterattacks', ({ Enemies }) => Enemies[1].traits.push(trait(22, 6, 0.2))],
    ['Plain Husk: Magic reflection', ({ Enemies }) => Enemies[1].traits.push(trait(22, 5, 0.2))],
    [
      'Plain Husk: Switch 4',
      ({ Enemies }) => Object.assign(Enemies[1].actions[0], { conditionType: 6, conditionParam1: 4 }),
    ],
    [
      'Plain Husk: Note tags for plugins are not read: <Steal>',
      ({ Enemies }) => (Enemies[1].note = '<Steal: 3>'),
    ],
    ['Plain: The hidden', ({ Troops }) => (Troops[1].members[0].hidden = true)],
    [
      'Plain: The battle event on page 1',
      ({ Troops }) => (Troops[1].pages = [{ conditions: { turnValid: true }, list: [{ code: 331 }] }]),
    ],
  ])('%s marks only the battles that depend on it', (reason, edit) => {
    const game = edited(edit)
    expect(game.unmodelled).toHaveLength(1)
    expect(setUp(game, 'troop-1').approximate).toEqual([expect.stringContaining(reason)])
    expect(setUp(game, 'map-1').approximate).toHaveLength(1)
    expect(setUp(game, 'troop-2').approximate).toEqual([])
  })

  test('a skill marks a battle once it is learned, and a state once something can add it', () => {
    const game = edited(({ Skills, States }) => {
      Skills[12].effects.push(effect(44, 9))
      States[11].traits.push(trait(62, 2))
    })
    expect(setUp(game, 'troop-1', { level: 4 }).approximate).toEqual([])
    expect(setUp(game, 'troop-1').approximate).toEqual(['Thump: Common event 9 is not run.'])
    expect(setUp(game, 'troop-4', { level: 4 }).approximate).toEqual([
      expect.stringContaining('Oiled: Substituting'),
    ])
  })

  test('plugins and time-progress battles mark every battle, and note tags count only with a plugin', () => {
    const tagged = ({ Enemies }) => (Enemies[2].note = '<Boss>')
    expect(setUp(edited(tagged, plugins(true))).approximate).toEqual(['Plugins are not run: Combo.'])
    expect(edited(tagged, plugins(false)).unmodelled).toEqual([])
    expect(setUp(edited(({ System }) => (System.battleSystem = 1))).approximate).toEqual([
      expect.stringContaining('Time-progress'),
    ])
  })
})

test.each([
  [
    'data/Troops.json, row 2 "Rated", members[1].enemyId: There is no enemy 99',
    ({ Troops }) => (Troops[2].members[1].enemyId = 99),
  ],
  [
    'data/Enemies.json, row 1 "Plain Husk", actions[0].skillId: There is no skill 70',
    ({ Enemies }) => (Enemies[1].actions[0].skillId = 70),
  ],
  ['data/Actors.json, row 3 "Adept", classId: There is no class 3', ({ Classes }) => (Classes[3] = null)],
  [
    'data/Map001.json, encounterList[0].troopId: There is no troop 40',
    ({ Map001 }) => (Map001.encounterList[0].troopId = 40),
  ],
  [
    'data/Skills.json, row 4 "Crush", damage.formula: This is missing',
    ({ Skills }) => delete Skills[4].damage.formula,
  ],
  [
    'data/Enemies.json, row 2 "Rated Husk", params[0]: This must be a number',
    ({ Enemies }) => (Enemies[2].params[0] = 'lots'),
  ],
  ['data/States.json is missing', (database) => delete database.States],
  ['data/Items.json: It has 20,001 rows, and the limit is 20,000', ({ Items }) => (Items.length = 20_002)],
])('%s', (message, edit) => expect(() => edited(edit)).toThrow(message))

test('gear that takes more health than a hero has leaves it 1', () => {
  const game = edited(({ Weapons }) => (Weapons[1].params[0] = -5000))
  expect(rowOf(game, 'heroes', 'actor-1').health).toBe('max(1, class_1_mhp(level) + self.mhp)')
  expect(eventsOf(setUp(game)).length).toBeGreaterThan(0)
})

test('of two attack skills, a hero has the one with the higher number', () => {
  const game = edited(({ Actors }) => Actors[1].traits.push({ code: 35, dataId: 5 }, { code: 35, dataId: 4 }))
  expect(rowOf(game, 'heroes', 'actor-1').basicSkill).toBe('skill-5')
})

test("a weapon's attack skill that the game would pass over is listed", () => {
  const reasons = (own) =>
    edited(({ Actors, Weapons }) => {
      Actors[1].traits.push(trait(35, own))
      Weapons[Actors[1].equips[0]].traits.push(trait(35, 4))
    }).unmodelled.map(({ id }) => id)
  expect([reasons(3), reasons(5)]).toEqual([[], ['actor-1']])
})
