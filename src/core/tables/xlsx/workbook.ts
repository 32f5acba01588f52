import { memoize } from '../../memo'
import { InputError } from '../../problem'
import { attribute, element, elements, plainXml, unescapeXml } from './xml'
import { readDirectory, unpack, type ZipEntry } from './zip'

export interface Relation {
  readonly id: string | undefined
  /** Such as `worksheet`, `styles` or `table`. */
  readonly role: string
  readonly part: string
}

/** The parts of a workbook, and where its sheets are among them. It never changes: `withParts` makes another. */
export interface Workbook {
  readonly parts: ReadonlyMap<string, ZipEntry>
  /** The XML of the parts that are no longer as the archive has them. */
  readonly rewritten: ReadonlyMap<string, string>
  /** The part that lists the sheets. */
  readonly mainPart: string
  /** From a sheet's name to its part, hidden sheets last. */
  readonly sheetParts: ReadonlyMap<string, string>
  /** The archive's own spelling of a part's name, which may differ in case, slashes and escapes. */
  partNamed(name: string): string
  /** A part's XML; empty where there is no such part. */
  xml(part: string): string
  relations(part: string): Relation[]
  /** The part that the workbook has in a role, such as `styles`. */
  partFor(role: string): string
}

export function relationsPartOf(part: string): string {
  return part.replace(/[^/\\]*$/, '_rels/$&.rels')
}

/** The same for every spelling of a part's name. */
function partKey(name: string, relativeTo: string = ''): string {
  const plain = (path: string): string =>
    path.replaceAll('\\', '/').replace(/[#?:]/g, '_').replace(/^\/+/, '/')
  return new URL(plain(name), new URL(plain(relativeTo), 'part://workbook/')).pathname.toLowerCase()
}

export function readWorkbook(bytes: Uint8Array): Workbook {
  const parts = readDirectory(bytes)
  const names = new Map([...parts.keys()].map((name) => [partKey(name), name]))
  const partNamed = (name: string, relativeTo?: string): string => names.get(partKey(name, relativeTo)) ?? ''
  const texts = new Map<string, string>()
  const xml = (part: string): string =>
    memoize(texts, part, () => {
      const entry = parts.get(partNamed(part))
      return entry ? plainXml(new TextDecoder().decode(unpack(entry))) : ''
    })
  const relations = (part: string): Relation[] =>
    elements(xml(relationsPartOf(part)), 'Relationship').map((relation) => ({
      id: attribute(relation, 'Id'),
      role: attribute(relation, 'Type')?.split('/').at(-1) ?? '',
      part: partNamed(attribute(relation, 'Target') ?? '', part),
    }))
  const partIn = (owner: string, wanted: string): string =>
    relations(owner).find(({ role }) => role === wanted)?.part ?? ''
  const mainPart = partIn('', 'officeDocument') || partNamed('xl/workbook.xml')
  const worksheets = new Map(
    relations(mainPart)
      .filter(({ role }) => role === 'worksheet')
      .map(({ id, part }) => [id, part]),
  )
  const sheets = elements(xml(mainPart), 'sheet')
    .map((sheet) => ({
      name: attribute(sheet, 'name') ?? '',
      part: worksheets.get(attribute(sheet, 'id')) ?? '',
      isHidden: /hidden/i.test(attribute(sheet, 'state') ?? ''),
    }))
    .filter(({ part }) => parts.has(part))
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden))
  if (sheets.length === 0) {
    throw new InputError('It is not an Excel workbook with sheets. Save it as .xlsx or .csv.')
  }
  return {
    parts,
    rewritten: new Map(),
    mainPart,
    sheetParts: new Map(sheets.map(({ name, part }) => [name, part])),
    partNamed,
    xml,
    relations,
    partFor: (role) => partIn(mainPart, role),
  }
}

export function withParts(workbook: Workbook, parts: Iterable<readonly [string, string]>): Workbook {
  const changed = new Map([...parts].filter(([part, xml]) => xml !== workbook.xml(part)))
  if (changed.size === 0) return workbook
  return {
    ...workbook,
    rewritten: new Map([...workbook.rewritten, ...changed]),
    xml: (part) => changed.get(part) ?? workbook.xml(part),
  }
}

export function hasFormulas(workbook: Workbook): boolean {
  return [...workbook.sheetParts.values()].some((part) => element(workbook.xml(part), 'f'))
}

export function sharedStrings(workbook: Workbook): string[] {
  return elements(workbook.xml(workbook.partFor('sharedStrings')), 'si').map(({ inner }) => richText(inner))
}

/** The runs of a string joined, without the pronunciation hints that follow Japanese text. */
export function richText(xml: string): string {
  const runs = elements(xml.slice(0, element(xml, 'rPh')?.start), 't')
  return unescapeXml(runs.map(({ inner }) => inner).join(''))
}
