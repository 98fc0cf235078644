export { sendUpload as GET } from "../../send-upload";
