/** For CI, where the test that has LibreOffice read our workbooks may not skip. */
import { ensureSystemPackages } from './system-packages'

ensureSystemPackages(['libreoffice-calc'])
