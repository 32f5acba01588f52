import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { diffDocuments } from '../../src/core/compare/diff'
import { reasonFor } from '../../src/core/compare/reasons'
import { readReasons, removeReason, writeReason } from '../../src/storage/reasons'
import { scratchFolder } from '../support/files'

const reason = (before, after, since, text, id = 'sword') => ({
  list: 'weapons',
  id,
  field: 'damage',
  before,
  after,
  since,
  text,
  time: '2026-01-01T00:00:00Z',
})
const change = (before, after, row = {}) =>
  diffDocuments(
    { weapons: [{ id: 'sword', damage: before }] },
    { weapons: [{ id: 'sword', damage: after, ...row }] },
  ).changes[0]

describe('reasonFor', () => {
  const reasons = [reason(12, 14, 'one', 'Too weak.'), reason(14, 17, 'two', 'Still weak.')]

  it('follows a change through further tuning and a new id', () => {
    expect(reasonFor(reasons, change(12, 14), null)).toBe('Too weak.')
    expect(reasonFor(reasons, change(12, 15, { id: 'blade', formerIds: ['sword'] }), 'one')).toBe('Too weak.')
  })

  it('joins the reasons of several passes', () => {
    expect(reasonFor(reasons, change(12, 17), 'one')).toBe('Too weak. Still weak.')
  })

  it("does not lend an old pass's reason to another change", () => {
    expect(reasonFor(reasons, change(12, 15), 'three')).toBe('')
  })
})

it('keeps each reason in a file of its own, whatever its id, and reads past a damaged one', async () => {
  const folder = scratchFolder()
  const [first, second] = [reason(1, 2, null, 'Old', '../../Épée'), reason(1, 3, null, 'Gone')]
  for (const one of [first, second, { ...first, text: 'New' }]) await writeReason(folder, one)
  expect(readdirSync(join(folder, 'reasons'))).toHaveLength(2)
  await removeReason(folder, second)
  writeFileSync(join(folder, 'reasons', 'cut.json'), '{ "list": ')
  const { reasons, damaged } = await readReasons(folder)
  expect(reasons).toEqual([{ ...first, text: 'New' }])
  expect(damaged).toMatchObject([{ message: expect.stringContaining('cut.json') }])
})

it("writes through no link that bears a reason's name", async () => {
  const [folder, outside] = [scratchFolder(), join(scratchFolder(), 'notes.txt')]
  await writeReason(folder, reason(1, 2, null, 'Old'))
  const file = join(folder, 'reasons', readdirSync(join(folder, 'reasons'))[0])
  writeFileSync(outside, 'precious')
  rmSync(file)
  symlinkSync(outside, file)
  await writeReason(folder, reason(1, 2, null, 'New'))
  expect(readFileSync(outside, 'utf8')).toBe('precious')
  expect((await readReasons(folder)).reasons).toMatchObject([{ text: 'New' }])
})
