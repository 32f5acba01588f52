// The same rules as a kernel that only samples. It keeps no log and draws all its luck, which makes it quicker.
export { valueOf as calculate } from './formula'
export { random } from './luck'
export { cellsAddress, figuresAddress, install, play, reserve } from './playing'
