import { expect, test } from 'vitest'
import { hitsToFell } from '../../../src/core/boards/gear/participants'
import { attackReport } from '../../../src/core/combat/duel/attack'
import { attribute } from '../../../src/core/compare/attribution'
import { diffDocuments } from '../../../src/core/compare/diff'
import { compareTerrains } from '../../../src/core/explain/alternatives'
import { fighterSheets } from '../../../src/core/explain/fighters'
import { sampleDuel } from '../../../src/core/explain/sample-duel'
import { workShot } from '../../../src/core/explain/shot'
import { heroValues } from '../../../src/core/levels/hero-values'
import { hitsByLevel } from '../../../src/core/levels/hits'
import { statByLevel } from '../../../src/core/levels/stats'
import { studyRules } from '../../../src/core/rules-editing/study'
import { heroDuel } from '../combat/games'
import { projectOf, solving, sum } from './games'

const MATCHUP = { tier: 1, weapon: 'w', enemy: 'e', armor: [] }

const game = (parts) => projectOf(heroDuel(parts))

async function hits(project, measure, attackers, ids) {
  const question = { measure, attackers, ids, opponent: null }
  return (await hitsByLevel(project, question, solving.checkpoint)).lines.map(({ values }) => values[0])
}

test('a shot from too far takes the penalty of the attacker’s own level', () => {
  const project = game({
    rules: { tooFarPenalty: 'level', damage: 'x - rangePenalty' },
    hero: { level: 3 },
    weapon: { optimalRange: 1, maxRange: 5 },
    enemy: { optimalRange: 1, maxRange: 5 },
  })
  expect(attackReport(project, MATCHUP, 2).meanDamage).toBe(4 - 3)
  expect(workShot(project, { matchup: MATCHUP, attacker: 1, distance: 2 }).meanDamage).toBe(5 - 1)
})

test('a terrain is described as the hero has it', async () => {
  const project = game({
    hero: { level: 3 },
    enemy: { hexes: { wood: 1 } },
    terrains: [{ id: 'wood', cover: 'level' }],
  })
  const [wood] = await compareTerrains(project, MATCHUP, solving)
  expect(wood.cover).toBe(3)
  expect(wood.healthLeft.value).toBeCloseTo(1 - (2 * (5 - 3)) / 20)
})

test.each(['rules', 'hero', 'weapon'])('a basic skill of the %s is the shot that is explained', (holder) => {
  const project = game({
    [holder]: { basicSkill: 'chop' },
    skills: [{ id: 'chop', damage: 9, affects: 'health' }],
  })
  expect(attackReport(project, MATCHUP).warnings.join()).toContain('the skill "chop" takes its place')
  expect(workShot(project, { matchup: MATCHUP, attacker: 0 }).meanDamage).toBe(9)
  expect(workShot(project, { matchup: MATCHUP, attacker: 0, attack: 0 }).meanDamage).toBe(4)
})

test('the hits to fell an enemy are of the basic skill, against all the health that it has', () => {
  const cell = { board: 'gear', tier: 1, row: 'w', column: 'e' }
  const count = (parts) => hitsToFell(game(parts), cell, { kind: 'pieces', armor: [] })
  expect(count({})).toBe(3)
  expect(count({ hero: { basicSkill: 'chop' }, skills: [{ id: 'chop', damage: 9 }] })).toBe(2)
  expect(count({ enemy: { rates: { maxHealth: 2 } } })).toBe(6)
})

test('a hero’s sheet counts what perks add to a shot', () => {
  const effects = [
    { stat: 'flatDamage', add: 2 },
    { stat: 'ignoreArmor', add: 0.5 },
  ]
  const project = game({ hero: { flatDamage: 1, perks: ['keen'] }, perks: [{ id: 'keen', effects }] })
  expect(fighterSheets(project, MATCHUP).sheets[0].attack).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ label: 'Flat damage', text: '3' }),
      expect.objectContaining({ label: 'Ignores armor', text: '50%' }),
    ]),
  )
})

test('a shot that heals is not told as a wound', () => {
  const project = game({
    rules: { friendlyShots: true },
    hero: { moves: [{ skill: 'mend', when: 'self.health < 20', cooldown: 9 }] },
    skills: [{ id: 'mend', name: 'Mend', targets: 'self', heals: true, damage: 3 }],
  })
  const { turns } = sampleDuel(project, MATCHUP, { seed: 1, luck: 0 }, solving)
  expect(turns[1].lines.slice(0, 3).map(({ text }) => text)).toEqual([
    'uses Mend',
    'succeeds (hit)',
    'heals 3 (Mend)',
  ])
  expect(fighterSheets(project, MATCHUP).sheets[0].moves[0].details).toContain('restores health')
})

test('hits by level leave out the gear that the hero may not use', async () => {
  const project = game({
    hero: { weaponClasses: ['blade'], armorClasses: ['cloth'] },
    weaponClasses: [{ id: 'blade' }, { id: 'bow' }],
    armorClasses: [{ id: 'cloth' }, { id: 'plate' }],
    weapons: [
      { id: 'w', class: 'blade', damage: 4 },
      { id: 'bow', class: 'bow', damage: 6 },
    ],
    armor: [
      { id: 'helm', slot: 'head', class: 'plate', rating: 1 },
      { id: 'mail', slot: 'body', class: 'plate', rating: 4 },
      { id: 'robe', slot: 'body', class: 'cloth', rating: 1 },
    ],
  })
  expect(await hits(project, 'hitsToKill', 'weapons', ['w', 'bow'])).toEqual([3, null])
  expect(await hits(project, 'hitsToKill', 'enemies', ['e'])).toEqual([5])
})

test('the highest-rated armor goes by the hero’s level and the weapon that the enemy holds', async () => {
  const armor = (piece) => [
    { id: 'plain', slot: 'body', rating: 2 },
    { id: 'other', slot: 'body', ...piece },
  ]
  const levelled = game({ hero: { level: 3 }, armor: armor({ rating: 'level' }) })
  const armed = game({
    weapon: { damage: 5, damageType: 'fire' },
    enemy: { weapon: 'w' },
    armor: armor({ primeType: 'fire', primeRating: 3 }),
  })
  for (const project of [levelled, armed])
    expect(await hits(project, 'stopped', 'enemies', ['e'])).toEqual([expect.closeTo(3 / 5)])
})

test('armor is not credited with what the spread does', async () => {
  const project = game({ rules: { spread: { upTo: 2, damage: 'base - roll' } } })
  expect(await hits(project, 'stopped', 'weapons', ['w'])).toEqual([expect.closeTo(0)])
})

test.each([
  { dice: 2, upTo: 'base * 20%', damage: 'base + roll - upTo' },
  { upTo: 'attacker.wild + hit', damage: 'base * roll / 3 + swing - armor' },
  { upTo: '0 - 2', damage: 'base + roll + upTo' },
])('the lab’s shot has the spread of the fight: $damage', async (spread) => {
  const project = game({
    rules: {
      spread,
      rolls: { luck: '1d4' },
      values: { swing: 'luck * 2' },
      outcomes: [{ name: 'hit', chance: 'luck > 1', multiplier: 1.5 }],
      damage: 'x * multiplier - armor',
    },
    hero: { perks: ['keen'] },
    perks: [{ id: 'keen', effects: [{ stat: 'ignoreArmor', add: 0.25 }] }],
    weapon: { damage: '2d6', stats: { wild: 3 } },
    enemy: { rating: 4 },
  })
  const { damage, meanDamage } = attackReport(project, MATCHUP)
  const question = { matchup: MATCHUP, attacker: 0, pins: [], attacks: 1, axis: 'armor', range: [0, 5] }
  const { ruleSets } = await studyRules([project], question)
  const variance = sum(damage.map((one) => one.chance * (one.damage - meanDamage) ** 2))
  expect(ruleSets[0].points[4]).toMatchObject({
    mean: expect.closeTo(meanDamage, 9),
    deviation: expect.closeTo(Math.sqrt(variance), 9),
    felled: expect.closeTo(sum(damage.map((one) => (one.damage >= 12 ? one.chance : 0))), 9),
  })
})

test('an enemy’s damage by level is that of the weapon that it holds', () => {
  const document = heroDuel({ enemy: { weapon: 'w' } })
  const question = {
    list: 'enemies',
    ids: ['e'],
    quantity: { kind: 'field', field: 'damage' },
    lootStat: null,
  }
  expect(statByLevel({ document, project: projectOf(document) }, question).lines[0].values).toEqual([4])
})

test('the grid shows a hero’s health at its highest level, in a tier beyond that', () => {
  const document = heroDuel({
    hero: { health: 'level * self.grit', stats: { grit: 10 }, maxLevel: 5 },
    tiers: [
      { tier: 1, level: 1 },
      { tier: 2, level: 9 },
    ],
  })
  expect(heroValues(document, projectOf(document))).toEqual([['["heroes",0,"health"]', '10 … 50']])
})

test('Compare keeps an enemy’s weapon where only another enemy shows that the game has battles', async () => {
  const version = (damage, health) => {
    const { rules, tiers } = heroDuel({})
    return {
      rules: { ...rules, hero: undefined, health },
      tiers,
      skills: [{ id: 'bite', damage: 1 }],
      weapons: [
        { id: 'w', damage: 4 },
        { id: 'claw', damage },
      ],
      enemies: [
        { id: 'e', health: 12, damage: 1, weapon: 'claw' },
        { id: 'rat', health: 1, damage: 1, moves: [{ skill: 'bite' }] },
      ],
    }
  }
  const diff = diffDocuments(...JSON.parse(JSON.stringify([version(2, 20), version(5, 40)])))
  const cell = { board: 'gear', tier: 1, row: 'w', column: 'e', measure: 'healthLeft' }
  const { shares } = await attribute(diff, cell, solving)
  // Health left is 0.8 before, 0.5 with the claw alone, 0.9 with the health alone, and 0.75 after.
  expect(shares.map(({ value }) => value)).toEqual([expect.closeTo(-0.225), expect.closeTo(0.175)])
})
