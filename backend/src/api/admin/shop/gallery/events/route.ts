export { GET } from "../../../../store/gallery/events/route";
