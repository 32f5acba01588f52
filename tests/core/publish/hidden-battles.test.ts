import { expect, test } from 'vitest'
import { judge } from '../../../src/core/boards/judge'
import { changeSentence, diffDocuments } from '../../../src/core/compare/diff'
import { resolveProject } from '../../../src/core/project/resolve'
import { versionWithout, withoutItems } from '../../../src/core/publish/hiding'
import { leftOutIn } from '../../../src/core/publish/left-out'
import { publicChanges } from '../../../src/core/publish/news'
import { withoutUnnamed } from '../../../src/core/publish/pass'
import { publicReasons } from '../../../src/core/publish/public-reasons'
import { SMALL_PARTY_GAME as GAME, solvedOn } from '../../support/small-party-game'
import { edited } from './pass'

const CRYPT = [{ list: 'encounters', id: 'crypt' }]

function addCrypt(game) {
  game.statuses = [{ id: 'doom', name: 'Doom', turns: 2 }]
  game.skills.push({
    id: 'curse',
    name: 'Curse',
    damageType: 'void',
    effects: [{ on: 'hit', apply: 'doom' }],
  })
  game.enemies.push({
    id: 'lich',
    name: 'Lich',
    health: 9,
    damage: 4,
    tags: ['undead'],
    moves: [{ skill: 'curse' }],
  })
  game.encounters.push({ id: 'crypt', name: 'Crypt', members: [{ enemy: 'lich' }] })
}

function shownOf(before, after, hidden) {
  const whole = diffDocuments(before, after)
  return withoutItems(whole, leftOutIn(whole, hidden))
}

const newsOf = (before, after, hidden = []) =>
  publicChanges(shownOf(before, after, hidden)).map(changeSentence)

test.each([
  ['a cure', (game) => (game.skills[0].effects = [{ on: 'use', remove: 'doom', who: 'self' }])],
  ['a tactic', (game) => (game.heroes[0].moves[0].only = 'target.status.doom')],
  ['a status rate', (game) => (game.heroes[0].statusRates = { doom: 0.5 })],
  ['a damage rate', (game) => (game.heroes[0].damageRates = { void: 0.5 })],
  ['a row of the type chart', (game) => (game.rules.typeChart = { void: { beast: 2 } })],
  ['a column of the type chart', (game) => (game.rules.typeChart = { fire: { undead: 2 } })],
])('%s that answers only to a hidden encounter is no news', (_, edit) => {
  const before = edited(
    (game) => Object.assign(game.enemies[0], { tags: ['beast'], damageType: 'fire' }),
    GAME,
  )
  const after = edited(edit, edited(addCrypt, before))
  expect(newsOf(before, after, CRYPT)).toEqual([])
  expect(newsOf(edited(addCrypt, before), after)).toHaveLength(1)
})

test('what only a hidden encounter uses stays hidden in the next pass, and when it is cut', () => {
  const before = edited(addCrypt, GAME)
  const tuned = edited((game) => {
    game.enemies[2].health = 30
    game.skills[1].cooldown = 2
    game.statuses[0].turns = 3
    game.enemies[0].health = 20
  }, before)
  expect(newsOf(before, tuned, CRYPT)).toEqual(['Orc: health 14 → 20'])
  expect(newsOf(before, GAME, CRYPT)).toEqual([])
})

test('a hidden gauntlet leaves the encounters that were there before it', () => {
  const before = { ...GAME, gauntlets: [{ id: 'road', steps: [{ encounter: 'camp' }] }] }
  const after = edited((game) => (game.enemies[0].health = 20), before)
  expect(newsOf(before, after, [{ list: 'gauntlets', id: 'road' }])).toEqual(['Orc: health 14 → 20'])
})

test('a reason that names a hidden boss’s skill is held back', () => {
  const after = edited((game) => (game.heroes[0].health = 20), edited(addCrypt, GAME))
  const whole = diffDocuments(GAME, after)
  const shown = withoutItems(whole, leftOutIn(whole, CRYPT))
  expect(publicReasons(whole, shown, () => 'To survive a Curse.').warnings).toEqual([
    'A reason for Knight is not published, as it names Curse.',
  ])
})

test('a row of a hidden tier that a public one needs still fights, and neither is shown', () => {
  const before = edited((game) => {
    game.tiers.push({ tier: 2 })
    game.weapons = [{ id: 'blade', tier: 2, damage: 6 }]
    game.heroes[0].weapon = 'blade'
    game.parties[0].tier = game.encounters[0].tier = 'all'
  }, GAME)
  const after = edited((game) => {
    game.heroes[0].health = 22
    game.weapons[0].damage = 9
  }, before)
  const diff = shownOf(before, after, [{ list: 'tiers', id: '2' }])
  expect(publicChanges(diff).map(changeSentence)).toEqual(['Knight: health 14 → 22'])

  const tiers = [1, 2].map((tier) => solvedOn(diff.after, 'parties-encounters', tier))
  const { thresholds } = resolveProject(diff.after).project
  const version = {
    label: '',
    results: tiers.flat(),
    verdicts: tiers.map((own) => judge(own[0], own, thresholds)),
  }
  const shown = withoutUnnamed({ diff, before: version, after: version }).after
  expect(shown.results.map(({ tier, row }) => `${tier} ${row}`)).toEqual(['1 band', '1 coven'])
  expect(shown.verdicts.map(({ tier }) => tier)).toEqual([1])
})

test('notes give no working field, and call a status by its name', () => {
  const before = edited(addCrypt, GAME)
  const after = edited((game) => {
    game.heroes[0].moves.push({ skill: 'curse', note: 'For the sequel', unmodelled: ['knockback'] })
    game.skills[0].effects = [{ on: 'hit', apply: 'doom' }]
    game.skills[0].unmodelled = ['knockback']
  }, before)
  const [moves, ...others] = newsOf(before, after)
  expect(moves).toMatch(/Bash → Bash, Curse$/)
  expect(others).toEqual(['Bash: effects none → on hit, apply Doom'])
})

test.each([
  ['is dropped', (game) => delete game.heroes[0].moves[0].only],
  ['is changed', (game) => (game.heroes[0].moves[0].only = 'target.status.doom > 1')],
])('a tactic that read a hidden status does not name it when it %s', (_, edit) => {
  const before = edited(
    (game) => (game.heroes[0].moves[0].only = 'not target.status.doom'),
    edited(addCrypt, GAME),
  )
  const after = edited(edit, before)
  for (const hidden of [CRYPT, [{ list: 'statuses', id: 'doom' }]]) {
    expect(newsOf(before, after, hidden)).toEqual([])
    const { problems } = resolveProject(shownOf(before, after, hidden).before)
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  }
})

test('a hidden perk is not named in a list of perks that changes around it', () => {
  const before = edited((game) => {
    game.perks = ['Keen', 'Secret'].map((name) => ({
      id: name.toLowerCase(),
      name,
      effects: [{ stat: 'accuracy', add: 1 }],
    }))
    game.heroes[0].perks = ['secret']
  }, GAME)
  const after = edited((game) => game.heroes[0].perks.push('keen'), before)
  expect(newsOf(before, after, [{ list: 'perks', id: 'secret' }])).toEqual(['Knight: perks none → Keen'])
})

test('in one version by itself, a hidden hero shapes no figure', () => {
  const game = edited((game) => game.parties[0].members.push({ hero: 'mage' }), GAME)
  const hidden = leftOutIn(diffDocuments(game, game), [{ list: 'heroes', id: 'mage' }])
  const wins = (document) =>
    solvedOn(document, 'parties-encounters').map(({ row, measures }) => [row, measures.win])
  expect(wins(versionWithout(game, hidden).after)).toEqual(wins(GAME).slice(0, 1))
})

test('hidden rules take along what is new in them, and not what they always used', () => {
  const before = edited((game) => {
    game.skills.push({ id: 'strike', name: 'Strike', damage: 5 })
    game.rules.basicSkill = 'strike'
  }, GAME)
  const after = edited((game) => {
    game.skills[1].damage = 9
    game.statuses = [{ id: 'doom', name: 'Doom', turns: 2 }]
    game.rules.effects = [{ on: 'hit', apply: 'doom' }]
  }, before)
  expect(newsOf(before, after, [{ list: 'rules', id: null }])).toEqual(['Strike: damage 5 → 9'])
})
