export { namesOf, type NameOf } from '../project/rows'
