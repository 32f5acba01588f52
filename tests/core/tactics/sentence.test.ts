import { describe, expect, test } from 'vitest'
import { parseFormula } from '../../../src/core/formula/parse'
import { CONDITION_KINDS, CONDITION_NAMES } from '../../../src/core/tactics/condition-kinds'
import { readTest, writeTest } from '../../../src/core/tactics/conditions'
import { tacticSentence } from '../../../src/core/tactics/sentence'

const GAME = {
  skills: [
    { id: 'mend', name: 'Mend', targets: 'ally' },
    { id: 'flare', name: 'Flare', targets: 'foes' },
    { id: 'guard', name: 'Guard', targets: 'self', when: 'turn == 1' },
    { id: 'raise', name: 'Raise', targets: 'fallen' },
    { id: 'jab', name: 'Jab' },
  ],
  statuses: [{ id: 'burn', name: 'Burning' }],
}

describe('a tactic as a sentence', () => {
  test.each([
    [
      { skill: 'mend', only: 'target.health < 50% * target.maxHealth' },
      'If an ally is below 50%, use Mend on the most hurt',
    ],
    [
      { skill: 'mend', only: 'target.health<0.35*target.maxHealth', between: true },
      'If an ally is below 35%, use Mend on the most hurt (also between battles)',
    ],
    [
      { skill: 'flare', when: 'foes.standing >= 2 and self.mana >= 8' },
      'If 2 or more foes stand and it has at least 8 mana, use Flare on all foes',
    ],
    [
      { skill: 'jab', only: 'target.status.burn == 0', aim: 'weakest' },
      'If a foe does not have Burning, use Jab on the one with the least health',
    ],
    [{ skill: 'raise', only: 'target.health == 0' }, 'Use Raise on a fallen ally'],
    [
      { skill: 'mend', only: 'target.status.burn or target.status.[ill]' },
      'If an ally has Burning or ill, use Mend on the most hurt',
    ],
    [
      { skill: 'jab', when: 'foes.standing >= 3 or turn == 1' },
      'If 3 or more foes stand or it is turn 1, use Jab',
    ],
    [{ skill: 'guard' }, 'If it is turn 1, use Guard'],
    [{ skill: 'guard', when: 1 }, 'Use Guard'],
    [{ skill: 'raise', level: 5 }, 'Use Raise on a fallen ally (from level 5)'],
    [{ skill: 'jab', when: 0.3 }, 'Use Jab 30% of the time'],
    [{ skill: 'jab', when: 0 }, 'Never use Jab'],
    [{ skill: 'jab', when: '25% * (turn >= 3)' }, 'If it is turn 3 or later, use Jab 25% of the time'],
    [
      { skill: 'jab', when: 'turn == 1 or turn == 4 and distance > 1' },
      'If turn == 1 or turn == 4 and distance > 1, use Jab',
    ],
    [
      { skill: 'jab', aim: { best: 'target.atk' }, weight: 3 },
      'Use Jab on the one with the highest target.atk (weight 3)',
    ],
    [{ skill: 'jab', aim: { best: '-target.atk' } }, 'Use Jab on the one with the lowest target.atk'],
    [
      { skill: 'flare', maxTargets: 2, aim: 'hurt' },
      'Use Flare on up to 2 foes, starting with the most hurt',
    ],
    [
      { skill: 'jab', when: 'turn >= 3 and (foes.standing >= 3 or self.mana < 2)' },
      'If it is turn 3 or later and (3 or more foes stand or it has less than 2 mana), use Jab',
    ],
    [
      { skill: 'jab', only: 'target.atk > 3 or target.def > 3', when: 'turn == 1' },
      'If a foe meets (target.atk > 3 or target.def > 3) and it is turn 1, use Jab on that foe',
    ],
    [{ skill: 'jab', when: '1 / 3' }, 'Use Jab with chance 1 / 3'],
    [{ skill: 'jab', when: '20% * (self.status.burn)' }, 'Use Jab with chance 20% * (self.status.burn)'],
    [{ skill: 'jab', when: '20% * (self.status.burn > 0)' }, 'If it has Burning, use Jab 20% of the time'],
    [{ skill: 'jab', when: 'foe.tags.boss' }, 'If foe.tags.boss, use Jab'],
    [{ skill: 'jab', when: 0.3, weight: 2 }, 'Use Jab (weight 2, scaled by 30%)'],
    [{ skill: 'jab', when: 0.3, rating: 5 }, 'Use Jab (rating 5)'],
    [{ skill: 'jab', between: true }, 'Use Jab'],
    [{ skill: 'mend', aim: 'nearest' }, 'Use Mend on the first listed'],
    [{ skill: 'guard', when: null, only: null, weight: null }, 'If it is turn 1, use Guard'],
    [{ skill: 'gone' }, 'Use gone'],
    [{ id: 'bite' }, 'Use bite'],
    [null, 'Use a move'],
  ])('%j', (move, sentence) => expect(tacticSentence(move, GAME)).toBe(sentence))
})

describe('conditions', () => {
  test.each(CONDITION_NAMES)('%s is read back as it was picked', (kind) => {
    const { field, amount, names } = CONDITION_KINDS[kind]
    const picked = { kind, ...(amount && { amount: 12.5 }), ...(names && { name: 'burn' }) }
    const wanted = {
      conditions: [picked, { kind: 'formula', text: 'a or (b and c)' }, picked],
      percent: field === 'when' ? 40 : 100,
    }
    const written = writeTest(wanted)
    expect(() => parseFormula(written)).not.toThrow()
    expect(readTest(written, field)).toEqual(wanted)
  })

  test.each(['selfHas', 'foeHas'])('stacks do not multiply the chance of %s', (kind) => {
    const wanted = { conditions: [{ kind, name: 'burn' }], percent: 40 }
    expect(writeTest(wanted)).toMatch(/^40% \* \(\w+\.status\.burn > 0\)$/)
    expect(readTest(writeTest(wanted), 'when')).toEqual(wanted)
  })

  test.each([
    '50% * (turn > 1) + (distance > 2)',
    'self.sand > 1',
    'self.or > min(1, 2)',
    '1 / 3',
    'notself.status.x',
    '((',
  ])('the formula %s is kept word for word', (text) =>
    expect(readTest(text, 'when')).toEqual({ conditions: [{ kind: 'formula', text }], percent: 100 }),
  )
})
