import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { cellText, clipboardText, readCell } from '../../../src/core/editing/cell-text'
import { readBlock, writeBlock } from '../../../src/core/editing/clipboard'

const seeded = { seed: 7, numRuns: 300 }
const awkward = fc.string({ unit: fc.constantFrom(...'ab "\',;:=\t\n-+@1é'), minLength: 1, maxLength: 6 })

describe('the text of a cell', () => {
  it.each([
    ['12', 12],
    ['+5', 5],
    ['−3', -3],
    ['(2)', -2],
    ['１．５', 1.5],
    ['7%', 0.07],
    ['1,5', 1.5],
    ['0,125', 0.125],
    ['1,234.5', 1234.5],
    ['1.234,5', 1234.5],
    ['12 500', 12500],
    ['1,500', '1,500'],
    ['=2 * level', '2 * level'],
    ['1e999', '1e999'],
    ['  ', undefined],
  ])('reads the number %j as %j', (text, value) => {
    expect(readCell(text, 'number')).toBe(value)
  })

  it.each([
    ['4 – 9', '4-9'],
    ['2d6+3', '2d6+3'],
    ['7', 7],
    ['{ "min": 1, "max": "level" }', { min: 1, max: 'level' }],
    ['10-level', '10-level'],
    ['3 .. 2.5 * level', { min: 3, max: '2.5 * level' }],
  ])('reads the damage %j', (text, value) => {
    expect(readCell(text, 'damage')).toEqual(value)
    expect(readCell(clipboardText(value, 'damage'), 'damage')).toEqual(value)
  })

  it('copies a range in a form that spreadsheets do not take for a date', () => {
    expect(clipboardText('4-9', 'damage')).toBe('4–9')
  })

  it('reads amounts, with formulas and any name', () => {
    expect(readCell('fire: 50%, cold=min(1, max(0, level / 9)); acid: 0,5', 'amounts')).toEqual({
      fire: 0.5,
      cold: 'min(1, max(0, level / 9))',
      acid: 0.5,
    })
    expect(Object.keys(readCell('__proto__: 1', 'amounts'))).toEqual(['__proto__'])
    expect(readCell('fire 0.5', 'amounts')).toBe('fire 0.5')
  })

  it('gives back any names and amounts that it showed', () => {
    fc.assert(
      fc.property(fc.uniqueArray(awkward, { minLength: 1 }), (names) => {
        const amounts = Object.fromEntries(
          names.map((name, index) => [name, index % 2 ? -index : 'max(1, level)']),
        )
        expect(readCell(cellText(names, 'names'), 'names')).toEqual(names)
        expect(readCell(cellText(amounts, 'amounts'), 'amounts')).toEqual(amounts)
      }),
      seeded,
    )
  })
})

describe('the clipboard', () => {
  it('reads what Excel writes: CRLF, a last line end, and quoted tabs, quotes and line breaks', () => {
    expect(readBlock('a\t"two\nlines"\r\n"say ""hi"""\t"x\ty"\r\n')).toEqual([
      ['a', 'two\nlines'],
      ['say "hi"', 'x\ty'],
    ])
  })

  it('takes a stray quote as text', () => {
    expect(readBlock('"Lucky" knife\t3\n12" blade\t4')).toEqual([
      ['"Lucky" knife', '3'],
      ['12" blade', '4'],
    ])
  })

  it('keeps text from running as a spreadsheet formula, and leaves negative numbers alone', () => {
    expect(writeBlock([['=1+1', '@cmd', '-2.5', '-level']])).toBe("'=1+1\t'@cmd\t-2.5\t'-level")
  })

  it('reads back any block that it wrote', () => {
    const block = fc.array(fc.array(awkward, { minLength: 2, maxLength: 2 }), { minLength: 1 })
    fc.assert(
      fc.property(block, (cells) => void expect(readBlock(writeBlock(cells))).toEqual(cells)),
      seeded,
    )
  })
})
