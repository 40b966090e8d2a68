const MEN =
  "Aaron Adam Ahmed Alan Albert Alex Ali Amir Andre Andrew Andy Anthony Arjun Arthur Austin Barry Ben Bill Billy Blake Bob " +
  "Bobby Brad Brandon Brian Bruce Bryan Caleb Calvin Carl Carlos Chad Charles Charlie Chris Cody Colin Connor Craig Dan Daniel " +
  "Danny Darius Dave David Dean Dennis Derek Diego Dylan Ed Eddie Edward Eli Eric Ethan Evan Felix Frank Fred Gabriel Gary " +
  "Gavin George Greg Harry Hassan Henry Hiro Hugo Ian Isaac Ivan Jack Jacob Jake Jamal James Jason Javier Jeff Jeremy Jerry " +
  "Jesse Jim Jimmy Joe John Jonah Jorge Jose Josh Juan Justin Keith Ken Kevin Kofi Kyle Larry Leo Lewis Liam Logan Lucas Luis " +
  "Luke Marco Marcus Mark Martin Mason Matt Max Michael Miguel Mike Nathan Neil Nick Noah Oliver Omar Oscar Owen Pablo Patrick " +
  "Paul Pedro Peter Philip Raj Ralph Randy Ravi Ray Richard Rick Robert Roger Ron Ryan Sam Scott Sean Seth Simon Steve Ted " +
  "Theo Thomas Tim Toby Todd Tom Tony Travis Trevor Tyler Victor Vince Walter Wei William Xavier Yusuf Zach";

const WOMEN =
  "Abby Aisha Alice Alicia Allison Alyssa Amanda Amber Amelia Amy Ana Angela Anita Ann Anna Ashley Ava Barbara Becky Bella " +
  "Beth Betty Bianca Brenda Brooke Camila Carla Carmen Carol Caroline Cathy Chloe Christine Cindy Claire Clara Connie Daisy " +
  "Dana Debbie Denise Diana Donna Dora Elena Eliza Ella Ellen Emily Emma Erica Erin Eva Fatima Fiona Gina Gloria Grace Gwen " +
  "Hailey Hannah Heather Helen Holly Imani Irene Iris Isabel Jackie Jane Janet Jasmine Jean Jenna Jennifer Jenny Jessica Jill " +
  "Joan Joyce Judy Julia Julie Karen Kate Katie Kayla Keisha Kelly Kim Kristen Laura Lauren Layla Leah Lena Lily Linda Lisa " +
  "Lucy Lydia Maggie Maria Martha Mary Maya Megan Mei Melissa Mia Michelle Molly Monica Nadia Nancy Naomi Natalie Nicole Nina " +
  "Nora Olivia Paige Pam Paula Priya Rachel Rebecca Rita Rosa Ruby Ruth Sally Samantha Sandra Sara Sarah Sharon Sofia Sophie " +
  "Stacy Stella Sue Susan Sylvia Tanya Tara Teresa Tiffany Tina Valerie Vanessa Vera Wendy Yuki Zara Zoe";

const SURNAMES =
  "Adams Baker Brown Chen Clark Davis Diaz Evans Garcia Gray Harris Hill Jones Khan Lee Lopez Miller Patel Smith Tan Wilson Young";

export const PEOPLE: string[] = [
  ...MEN.split(" ").map((name) => `${name}:m`),
  ...WOMEN.split(" ").map((name) => `${name}:f`),
  ...SURNAMES.split(" ").map((name, index) => [`Mr. ${name}:m`, `Mrs. ${name}:f`, `Ms. ${name}:f`][index % 3]),
  ...["Grandma:f", "Grandpa:m", "Mom:f", "Dad:m", "Uncle Lou:m", "Aunt Meg:f"],
];
