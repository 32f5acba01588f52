import { expect, test } from 'vitest'
import { table } from '../../../src/cli/output/table'

test('columns line up with wide, combining and control characters', () => {
  const names = ['打刀', 'E\u0301pe\u0301e', '🔥 Axe', 'a\tb', '\u202eab']
  const lines = table(names, [
    { title: 'Name', cell: (name) => name },
    { title: 'Hits', cell: (name) => 5 ** names.indexOf(name), align: 'right' },
  ])
  expect(lines).toEqual([
    'Name      Hits',
    '----      ----',
    '打刀         1',
    'E\u0301pe\u0301e         5',
    '🔥 Axe      25',
    'a\\tb       125',
    '\\u202eab   625',
  ])
})
