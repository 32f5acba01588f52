/** The installed fonts that draw what the bundled one cannot. */
import { readdir, readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'

interface Fallback {
  readonly name: string
  readonly characters: RegExp
  /** The best first. The first that is installed is used. */
  readonly files: readonly RegExp[]
}

const PAN_CJK = [/^NotoSansCJK.*(Regular|VF)/i, /^SourceHanSans.*(Regular|VF|\.ttc)/i]
const LAST_CJK = [/^Arial ?Uni/i, /^wqy-(micro|zen)hei/i, /^DroidSansFallback/i]
const WIDE = [/^DejaVuSans\.ttf/i, /^Arial ?Uni/i]

const FALLBACKS: readonly Fallback[] = [
  {
    name: 'Japanese',
    characters: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
    files: [...PAN_CJK, /^(YuGothR|meiryo|msgothic)\.ttc/i, /^ヒラ.*W3\.ttc/, /^ipa(ex)?g/i, ...LAST_CJK],
  },
  {
    name: 'Chinese',
    characters: /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u,
    files: [...PAN_CJK, /^(msyh|msjh|simsun)\.ttc/i, /^Hiragino Sans GB/i, ...LAST_CJK],
  },
  {
    name: 'Korean',
    characters: /\p{sc=Hangul}/u,
    files: [...PAN_CJK, /^malgun\.ttf/i, /^AppleSDGothicNeo/i, /^NanumGothic\.ttf/i, ...LAST_CJK],
  },
  { name: 'Thai', characters: /\p{sc=Thai}/u, files: [/^NotoSansThai-Regular/i, /^(LeelawUI\.|Thonburi)/i] },
  {
    name: 'Devanagari',
    characters: /\p{sc=Devanagari}/u,
    files: [/^NotoSansDevanagari-Regular/i, /^Nirmala\./i, /^Arial ?Uni/i],
  },
  { name: 'Arabic or Hebrew', characters: /[\p{sc=Arabic}\p{sc=Hebrew}]/u, files: [/^segoeui\./i, ...WIDE] },
  { name: 'symbol', characters: /[\u2300-\u2bff]/u, files: [/^seguisym\./i, ...WIDE] },
]

function fontFolders(): string[] {
  const home = homedir()
  if (process.platform === 'darwin')
    return ['/System/Library/Fonts', '/Library/Fonts', join(home, 'Library/Fonts')]
  if (process.platform === 'win32')
    return [
      join(process.env.WINDIR ?? 'C:\\Windows', 'Fonts'),
      join(home, 'AppData/Local/Microsoft/Windows/Fonts'),
    ]
  return [
    '/usr/share/fonts',
    '/usr/local/share/fonts',
    join(home, '.local/share/fonts'),
    join(home, '.fonts'),
  ]
}

async function fontsIn(folder: string): Promise<string[]> {
  const files = await readdir(folder, { recursive: true }).catch((): string[] => [])
  return files.filter((file) => /\.(tt[fc]|ot[fc])$/i.test(file)).map((file) => join(folder, file))
}

/** `missing` names each script of `text` for which no font is installed. Latin text reads no folder. */
export async function fallbackFonts(
  text: string,
  folders: readonly string[] = fontFolders(),
): Promise<{ fonts: Uint8Array[]; missing: string[] }> {
  const needed = FALLBACKS.filter(({ characters }) => characters.test(text))
  const installed = needed.length > 0 ? (await Promise.all(folders.map(fontsIn))).flat().sort() : []
  const found = needed.map(({ files }) =>
    files.flatMap((pattern) => installed.filter((file) => pattern.test(basename(file)))).at(0),
  )
  return {
    fonts: await Promise.all([...new Set(found)].flatMap((file) => (file ? [readFile(file)] : []))),
    missing: needed.filter((_, at) => !found[at]).map(({ name }) => name),
  }
}
