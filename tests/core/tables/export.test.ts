import { unzipSync } from 'fflate'
import { readSheet } from 'read-excel-file/node'
import { describe, expect, it } from 'vitest'
import { LIST_NAMES } from '../../../src/core/project/fields'
import { exportData } from '../../../src/core/tables/export/data'
import { examplePath, readJson } from '../../support/files'
import { EMPTY, importInto } from './support'

const AWKWARD = {
  ...EMPTY,
  name: 'Awkward',
  perks: [{ id: 'a, b', text: '+2 accuracy; "sharp"', effects: [{ stat: 'accuracy', add: '$1' }] }],
  enemies: [
    {
      id: '007',
      name: '=1+1',
      health: '40 + 10 * level',
      damage: '2-5',
      stats: { hp: 1.125, constructor: 2 },
    },
    {
      id: 'b',
      name: '2-5',
      health: 1200,
      accuracy: -1,
      damage: { min: 'level', max: 4 },
      perks: ['a, b'],
      note: 'two\nlines',
    },
    {
      id: 'Total',
      name: "'@Mar 3",
      health: 5,
      damage: '2d6-1',
      resist: { 'fire.magic': -1 },
      tags: ['x', 'y z'],
    },
  ],
}
const FORMATS = ['csv', 'tsv', 'xlsx', 'json']
const listsOf = (document) => LIST_NAMES.filter((list) => document[list]?.length > 0)
const projects = [
  ['awkward names', AWKWARD],
  ...['ashfall', 'sunken-barrow'].map((name) => [name, readJson(examplePath(name), 'balance.json')]),
]

describe.each(FORMATS)('%s', (format) => {
  it.each(projects)('exporting %s and importing it again changes nothing', async (_, project) => {
    for (const resolved of [false, true]) {
      const whole = await exportData(project, { format, resolved })
      for (const list of listsOf(project)) {
        const alone = await exportData(project, { format, list, resolved })
        for (const bytes of [alone, whole]) {
          const { added, changed, leftOut, missing, refusal } = importInto(
            project,
            bytes,
            { list },
            `out.${format}`,
          )
          expect({ list, added, changed, leftOut, missing, refusal }).toEqual({
            list,
            added: [],
            changed: [],
            leftOut: [],
            missing: [],
            refusal: null,
          })
        }
      }
    }
  })

  it('carries a list whole into another project', async () => {
    const bytes = await exportData(AWKWARD, { format, list: 'enemies' })
    expect(importInto({ ...AWKWARD, enemies: [] }, bytes, {}, `out.${format}`).document.enemies).toEqual(
      AWKWARD.enemies,
    )
  })
})

it.each(['csv', 'xlsx'])(
  'a party game comes back whole from %s, though its lists refer to each other',
  async (format) => {
    const game = readJson(examplePath('lantern-road'), 'balance.json')
    const bytes = await exportData(game, { format })
    const { document, messages } = importInto({ format: 1 }, bytes, { list: undefined }, `out.${format}`)
    expect(messages).not.toContain('is not imported')
    expect(document).toEqual({ ...game, imports: expect.anything() })
  },
  60_000,
)

it('keeps names and ranges as text in CSV', async () => {
  const text = Buffer.from(
    await exportData(AWKWARD, { format: 'csv', list: 'enemies', resolved: true }),
  ).toString()
  expect(text).toContain("\r\n'007,'=1+1,50,,2–5,")
  expect(text).toContain("\r\nb,'2-5,1200,-1,")
})

it('keeps names and ranges as text in XLSX', async () => {
  const bytes = await exportData(AWKWARD, { format: 'xlsx', list: 'enemies' })
  expect((await readSheet(Buffer.from(bytes)))[1].slice(0, 5)).toEqual([
    '007',
    '=1+1',
    '40 + 10 * level',
    null,
    '2-5',
  ])
  expect(Buffer.from(unzipSync(bytes)['xl/worksheets/sheet1.xml']).toString()).not.toContain('<f')
})
