import { describe, expect, test } from 'vitest'
import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { attribute } from '../../../src/core/compare/attribution'
import { diffDocuments } from '../../../src/core/compare/diff'
import { judge } from '../../../src/core/boards/judge'
import { solveCell } from '../../../src/core/boards/solving'
import { literalsIn } from '../../../src/core/formula/literals'
import { applyChanges } from '../../../src/core/project/edits'
import { dismissalOf, dismissChange, ranked } from '../../../src/core/tune/findings/finding'
import { columnFindings } from '../../../src/core/tune/findings/from-verdicts'
import { testedFindings } from '../../../src/core/tune/findings/tested'
import { numberName } from '../../../src/core/tune/numbers/catalog'
import { readSpan } from '../../../src/core/tune/numbers/notation'
import { settingChanges } from '../../../src/core/tune/numbers/settings'
import { suspectsOf } from '../../../src/core/tune/numbers/suspects'
import { searchWorkplace } from '../../../src/core/tune/search/retest'
import { tune } from '../../../src/core/tune/search/tune'
import { rankNumbers } from '../../../src/core/tune/what-if/sensitivity'
import { whatIf } from '../../../src/core/tune/what-if/what-if'
import { examplePath, readJson } from '../../support/files'
import { FAULTY_PARTY_GAME, PARTY_GAME } from '../../support/party-game'
import { edited } from '../publish/pass'
import { gameOf, roughWorkplace, span } from './support'

const WHERE = { board: 'parties-encounters', tier: 1 }
const cellAt = (column) => ({ ...WHERE, row: 'pair', column })

describe('findings', () => {
  const findingsOf = (document) => testedFindings(gameOf(document), WHERE, 'win', roughWorkplace)

  test('name each planted fault and no other, and can be dismissed', async () => {
    const findings = await findingsOf(FAULTY_PARTY_GAME)
    expect(findings.map(({ title }) => title)).toEqual([
      'Attack alone beats Strays',
      'Cave is a difficulty spike',
      'Flare wins alone',
      'Chant is never worth using',
    ])
    for (const finding of findings) {
      const document = applyChanges(FAULTY_PARTY_GAME, [dismissChange(FAULTY_PARTY_GAME, finding, 'Meant')])
      expect(gameOf(document).problems).toEqual([])
      expect(dismissalOf(document, finding)?.note).toBe('Meant')
    }
  })

  test('where many battles are as hard, none is a spike', async () => {
    const [nest, cave, strays] = FAULTY_PARTY_GAME.encounters
    const copies = (row) => [1, 2, 3].map((n) => ({ ...row, id: row.id + n }))
    const encounters = [nest, cave, strays, ...copies(cave), ...copies(strays)]
    expect((await findingsOf({ ...FAULTY_PARTY_GAME, encounters })).map(({ kind }) => kind)).not.toContain(
      'spike',
    )
  })

  test('a battle that nothing beats is not listed as a spike too', async () => {
    const document = edited((game) => (game.enemies[1].health = 500), FAULTY_PARTY_GAME)
    const { project } = gameOf(document)
    const { result } = solveCell(project, cellAt('cave'), roughWorkplace.options)
    const walls = columnFindings(judge(WHERE, [result], project.thresholds), (_, id) => id)
    const tested = await findingsOf(document)
    const ofCave = (all) => ranked(all).flatMap(({ id, kind }) => (id === 'cave' ? kind : []))
    expect(ofCave(tested)).toEqual(['spike'])
    expect(ofCave([...walls, ...tested])).toEqual(['unbeatable'])
  })

  test('a battle that a goal asks to be hard is no spike', async () => {
    const goals = [{ id: 'hard', encounters: ['cave'], max: 0.5 }]
    expect((await findingsOf({ ...FAULTY_PARTY_GAME, goals })).map(({ kind }) => kind)).not.toContain('spike')
  })
})

describe('the numbers of a formula', () => {
  test('leave out names, dice and the numbers of a text', () => {
    const formula = '0.5 * (a.atk2 * 4 - 2d6) + $1 + 25% * self.status.[state 7]'
    expect(literalsIn(formula).map(({ start, end }) => formula.slice(start, end))).toEqual([
      '0.5',
      '4',
      '25%',
    ])
  })

  test('are turned one by one', () => {
    const { path, step } = readSpan(FAULTY_PARTY_GAME, 'skills.flare.power.#2=0..3')
    const changes = settingChanges(FAULTY_PARTY_GAME, [
      { path: path.with(-1, '#1'), value: 1.25 },
      { path, value: 0.3 },
    ])
    expect(applyChanges(FAULTY_PARTY_GAME, changes).skills[2].power).toBe('attacker.magic * 1.25 + 0.3')
    expect(step).toBe(0.1)
  })
})

test('the suspects of a gauntlet are its enemies, and of a skill its power', () => {
  const namesFor = (list, id) =>
    suspectsOf(FAULTY_PARTY_GAME, [{ ...WHERE, list, id }]).map(({ path }) =>
      numberName(FAULTY_PARTY_GAME, path),
    )
  expect(namesFor('gauntlets', 'cellar')).toEqual(['Rat health', 'Rat damage'])
  expect(namesFor('skills', 'flare')[0]).toBe('Flare power “attacker.magic * … + 2”')
})

test('the first suspect of a party is the hero who sets it apart', () => {
  const rival = { id: 'knights', members: [{ hero: 'knight', count: 2 }] }
  const document = { ...PARTY_GAME, parties: [...PARTY_GAME.parties, rival] }
  const [{ path }] = suspectsOf(document, [{ ...WHERE, list: 'parties', id: 'pair' }])
  expect(numberName(document, path)).toBe('Cleric health')
})

test('a goal on the average party is no band on the plot of one party', async () => {
  const parties = [...PARTY_GAME.parties, { id: 'alone', members: [{ hero: 'knight' }] }]
  const goals = [{ id: 'fair', encounters: ['cave'], min: 0.5, with: 'average' }]
  const bandsFor = async (row) => {
    const request = {
      spans: [span(['enemies', 1, 'health'], 60, 70, 10)],
      scope: { ...cellAt('cave'), row, measure: 'win' },
    }
    return (await whatIf(gameOf({ ...PARTY_GAME, parties, goals }), request, roughWorkplace)).bands
  }
  expect([await bandsFor('pair'), await bandsFor(null)]).toEqual([[], ['fair']])
})

test('a number that moves nothing beyond noise is not ranked', async () => {
  const numbers = await rankNumbers(
    gameOf(PARTY_GAME),
    { ...cellAt('strays'), measure: 'healthLeft' },
    roughWorkplace,
  )
  const names = numbers.map(({ name }) => name)
  expect(names[0]).toBe('Strays Rat count')
  expect(names.join()).not.toContain('Ogre')
})

test('a shift against one encounter is split among edits, though a gauntlet names another', async () => {
  const after = edited((game) => {
    game.enemies[0].health = 7
    game.heroes[0].defense = 18
    game.enemies[1].health = 20
  }, PARTY_GAME)
  const {
    shares,
    before,
    after: now,
  } = await attribute(diffDocuments(PARTY_GAME, after), { ...cellAt('nest'), measure: 'win' }, roughWorkplace)
  expect(shares.map(({ changes }) => JSON.parse(changes[0])[1].id).sort()).toEqual(['knight', 'rat'])
  expect(shares[0].value + shares[1].value).toBeCloseTo(now - before, 9)
  for (const { standardError, noise } of shares) expect([standardError > 0, noise]).toEqual([true, false])
})

describe('a proposal for sampled battles', () => {
  const spans = [span(['enemies', 1, 'health'], 20, 70, 5)]

  test('has the figures of the usual battles, which the search never saw', async () => {
    const document = { ...PARTY_GAME, goals: [{ id: 'fair', encounters: ['cave'], min: 0.7, max: 0.95 }] }
    const { proposals, isProven } = await tune(
      gameOf(document),
      { spans, matchup: cellAt('cave') },
      roughWorkplace,
    )
    const [{ edit, win, retest, fixes, sideEffects }] = proposals
    const { project } = gameOf(applyChanges(document, edit))
    expect(win).toBe(solveCell(project, cellAt('cave'), roughWorkplace.options).result.measures.win.value)
    expect({ retest, fixes, isProven }).toEqual({ retest: 'confirmed', fixes: ['fair'], isProven: false })
    expect(sideEffects.largest.map(({ column }) => column)).toEqual(['cave'])
  })

  test('is refuted where only the search’s own dice met the aim', async () => {
    const game = gameOf(PARTY_GAME)
    const request = { spans, matchup: cellAt('cave'), target: { value: 0, within: 0 } }
    const { options } = searchWorkplace(roughWorkplace, request, 'win')
    const lucky = gameOf(edited((copy) => (copy.enemies[1].health = 40), PARTY_GAME))
    const { value } = solveCell(lucky.project, cellAt('cave'), options).result.measures.win
    const { proposals, reached } = await tune(
      game,
      { ...request, target: { value, within: 0 } },
      roughWorkplace,
    )
    expect([reached, proposals[0].retest, proposals[0].changes[0].after]).toEqual([false, 'refuted', 40])
  })
})

test.each([
  [2, 'Ore Vault is a difficulty spike'],
  [3, 'Starfall wins alone'],
])('act %i of Lantern Road has the findings that its tutorial names', async (tier, title) => {
  const game = gameOf(readJson(examplePath('lantern-road'), 'balance.json'))
  const at = { ...roughWorkplace, options: DEFAULT_SOLVE_OPTIONS }
  const findings = await testedFindings(game, { ...WHERE, tier }, 'win', at)
  expect(findings.map((finding) => finding.title)).toEqual(
    expect.arrayContaining([title, 'Feint is never worth using']),
  )
})

test('the tutorial’s weaker Starfall clears the finding, which is shown in the battle that it decides', async () => {
  const document = readJson(examplePath('lantern-road'), 'balance.json')
  const at = { ...roughWorkplace, options: DEFAULT_SOLVE_OPTIONS }
  const findingIn = async (game) =>
    (await testedFindings(game, { ...WHERE, tier: 3 }, 'win', at)).find(({ kind }) => kind === 'winsAlone')
  const game = gameOf(document)
  const { matchup } = await findingIn(game)
  const weaker = edited((copy) => {
    copy.skills.find(({ id }) => id === 'starfall').power = 'attacker.mag * 2.4 - target.res'
  }, document)
  const winIn = ({ project }) => solveCell(project, matchup, at.options).result.measures.win.value
  expect(winIn(game) - winIn(gameOf(weaker))).toBeGreaterThan(0.15)
  expect(await findingIn(gameOf(weaker))).toBeUndefined()
})
