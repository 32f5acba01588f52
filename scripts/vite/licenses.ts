import { basename } from 'node:path'
import type { Plugin } from 'vite'

/**
 * Has Vite list the licences of what a build bundles, for scripts/notices.ts. The list is named after the
 * entry, because the utility process is a build within the main one, with the same settings and folder.
 */
export function licenseList(): Plugin {
  return {
    name: 'counterweight:license-list',
    config({ build }) {
      const input = build?.rolldownOptions?.input
      const entry = typeof input === 'string' ? basename(input) : 'index'
      return { build: { license: { fileName: `${entry}.licenses.json` } } }
    },
  }
}
