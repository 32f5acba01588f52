export const SPREADSHEET_EXTENSIONS = ['csv', 'tsv', 'tab', 'txt', 'xlsx', 'xlsm'] as const
export const NESTED_EXTENSIONS = [
  'json',
  'jsonc',
  'cdb',
  'yaml',
  'yml',
  'toml',
  'xml',
  'tres',
  'asset',
] as const

export type NestedExtension = (typeof NESTED_EXTENSIONS)[number]

function extensionAmong<Extension>(known: readonly Extension[], name: string): Extension | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase()
  return known.find((each) => each === extension)
}

export function nestedExtension(name: string): NestedExtension | undefined {
  return extensionAmong(NESTED_EXTENSIONS, name)
}

export function isSpreadsheetName(name: string): boolean {
  return extensionAmong(SPREADSHEET_EXTENSIONS, name) !== undefined
}
