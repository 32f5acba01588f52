/** Tells a heading, such as `Act 1`, from a record that has nothing but its name, such as `Wolf`. */
import { filledCells, type SheetRow } from '../table'

const DECORATED = /^[-=*_~[<—–─]|:$/
const STAGE =
  /^(?:act|tier|chapter|level|stage|zone|area|world|floor|rank|part|section|episode|region|dungeon)\s*(?:\d+|[ivx]+|one|two|three|four|five)\b/i
const GROUP =
  /\b(?:enemies|monsters|creatures|mobs|bosses|elites|weapons|items|heroes|skills|spells|perks|notes|(?:early|mid|late|end)[ -]?game)\b|^(?:melee|ranged|magic|misc|other|common|uncommon|rare|epic|legendary)$/i
const SENTENCE_WORDS = 6

const isCapitals = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text)
const isLone = (row: SheetRow): boolean => filledCells(row).length === 1

export function isDecorated(text: string): boolean {
  return DECORATED.test(text)
}

/** For a row with one text and nothing else. Where nothing speaks for a heading it is a record, and is missed aloud. */
export function headingFinder(
  rows: readonly SheetRow[],
  nameOf: (row: SheetRow) => string,
): (row: SheetRow) => boolean {
  const numbers = new Set(rows.map(({ number }) => number))
  const namesAreCapitals = rows.some((row) => !isLone(row) && isCapitals(nameOf(row)))
  const heads = new Set(
    rows.filter((row, at) => isLone(row) && at + 1 < rows.length && !isLone(rows[at + 1])),
  )
  const isInSections = heads.size > 1 && heads.has(rows[0])
  return (row) => {
    const text = nameOf(row)
    const followsGap = row !== rows[0] && !numbers.has(row.number - 1)
    return (
      STAGE.test(text) ||
      GROUP.test(text) ||
      text.split(/\s+/).length >= SENTENCE_WORDS ||
      (isCapitals(text) && !namesAreCapitals) ||
      (heads.has(row) && (isInSections || followsGap))
    )
  }
}
