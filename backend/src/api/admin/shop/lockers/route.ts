export { GET } from "../../../store/lockers/route";
