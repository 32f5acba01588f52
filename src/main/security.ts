/** A stranger's project must be safe to open, so the window can load the app's own files and nothing else. */
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol, session } from 'electron'

const SCHEME = 'app'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : `${SCHEME}://counterweight/`

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // The grid and the charts position their parts with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
}

const PERMISSIONS = new Set(['clipboard-read', 'clipboard-sanitized-write'])

export function isOurPage(url: string): boolean {
  return url.startsWith(PAGE_URL)
}

function isLocal(url: string): boolean {
  return isOurPage(url.replace(/^ws/, 'http')) || /^(data|blob|devtools):/.test(url)
}

async function serveFile(root: string, url: string): Promise<Response> {
  const { pathname } = new URL(url)
  const file = join(root, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
  const contents = file.startsWith(root + sep) ? await readFile(file).catch(() => null) : null
  if (!contents) return new Response(null, { status: 404 })
  const headers = {
    'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  }
  return new Response(new Uint8Array(contents), { headers })
}

/** Must run before the app is ready. */
export function prepareSecurity(): void {
  // A scheme of our own, since a `file:` page may read any file.
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-frame-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}

export function secureSession(pageFolder: string): void {
  const { defaultSession } = session
  protocol.handle(SCHEME, ({ url }) => serveFile(pageFolder, url))
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isLocal(url) }))
  defaultSession.setPermissionRequestHandler((_, permission, decide) => decide(PERMISSIONS.has(permission)))
  defaultSession.setPermissionCheckHandler((_, permission) => PERMISSIONS.has(permission))
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
}
