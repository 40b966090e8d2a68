export { type Quantity, scanQuantities } from "./quantities.js";
