import { rmSync } from 'node:fs'
import { scratchFolder } from './files'

/** Gathers a whole run's scratch folders under one, and returns the way to remove it. */
export default function setUpScratchRoot() {
  const root = scratchFolder()
  process.env.COUNTERWEIGHT_TEST_SCRATCH = root
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 5 })
}
