import { applySplices } from '../table'
import { areaText, cellCount, parseArea, type Area } from './area'
import { attribute, element, elements, tag } from './xml'

export function mergesOf(sheet: string): Area[] {
  return elements(sheet, 'mergeCell').flatMap((merge) => parseArea(attribute(merge, 'ref')) ?? [])
}

/** For a sheet that has merges already. Excel refuses a merge of one cell, and an empty list. */
export function withMerges(sheet: string, merges: readonly Area[]): string {
  const list = element(sheet, 'mergeCells')
  if (!list) return sheet
  const items = merges
    .filter((area) => cellCount(area) > 1)
    .map((area) => tag(list.prefix, 'mergeCell', '', ` ref="${areaText(area)}"`))
  const text =
    items.length > 0 ? tag(list.prefix, 'mergeCells', items.join(''), ` count="${items.length}"`) : ''
  return applySplices(sheet, [{ start: list.start, end: list.end, text }])
}
