import { ensureDisplay } from '../../../scripts/setup/display'
import { ensureElectron } from '../../../scripts/setup/electron'
import { ensureSystemPackages, TEST_PACKAGES } from '../../../scripts/setup/system-packages'
import setUpScratchRoot from '../../support/scratch-root'

export default async function setUp() {
  ensureSystemPackages(TEST_PACKAGES)
  ensureElectron()
  const stopDisplay = await ensureDisplay()
  const removeScratch = setUpScratchRoot()
  return () => {
    stopDisplay()
    removeScratch()
  }
}
