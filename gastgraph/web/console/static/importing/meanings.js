// What a column or a property is called.

import { words } from "../format.js";
import { t } from "../words.js";

const names = () => ({
  none: t("Leave it out"),
  name: t("Name"),
  alternateName: t("Another name"),
  id: t("Its own number or code"),
  type: t("Kind of thing"),
  summary: t("Short description"),
  description: t("Description"),
  address: t("Street address"),
  houseNumber: t("House number"),
  streetType: t("Kind of street"),
  postcode: t("Postcode"),
  town: t("Town"),
  containedInPlace: t("Town"),
  area: t("Part of town"),
  country: t("Country"),
  position: t("Latitude and longitude"),
  latitude: t("Latitude"),
  longitude: t("Longitude"),
  phone: t("Phone"),
  telephone: t("Phone"),
  dialCode: t("Dialling code"),
  email: t("Email"),
  website: t("Website"),
  url: t("Website"),
  image: t("Address of a picture"),
  hours: t("Opening hours"),
  openingHours: t("Opening hours"),
  hoursNote: t("Season, or a note on the hours"),
  closed: t("Closing days"),
  price: t("Lowest price"),
  priceNote: t("Note on prices"),
  priceUnit: t("What the price is for"),
  priceRange: t("Price level"),
  currency: t("Currency"),
  stars: t("Stars"),
  rating: t("Guests' rating"),
  bestRating: t("Highest possible rating"),
  reviewCount: t("Number of reviews"),
  start: t("First day"),
  startDate: t("First day"),
  end: t("Last day"),
  endDate: t("Last day"),
  startTime: t("Starting time"),
  endTime: t("Ending time"),
  repeats: t("How it repeats"),
  venue: t("Venue"),
  status: t("Status, such as cancelled or closed"),
  active: t("Whether to list it"),
  gone: t("Whether it has closed for good"),
  remark: t("Office's note, read only for closures"),
  amenities: t("List of amenities"),
  amenity: t("Yes or no: it has what the heading says"),
  own: t("A further detail, called as the column is"),
  licence: t("Licence of the data"),
  supplier: t("Supplier of the data"),
  "duration:min": t("Duration in minutes"),
  "duration:h": t("Duration in hours"),
  "length:km": t("Length in kilometres"),
  "length:m": t("Length in metres"),
});

export const DENIAL = "not:";

export function nameOf(key) {
  if (key.startsWith(DENIAL)) return t("{amenity}: yes means no", { amenity: nameOf(key.slice(DENIAL.length)) });
  const known = names();
  return Object.hasOwn(known, key) ? known[key] : words(key.split("/").at(-1));
}
