package page

import "time"

// solarHijri returns the Iranian date of t's day in UTC. It uses the 33-year
// cycle, as browsers do; it is done here because the page needs no script.
func solarHijri(t time.Time) (year, month, day int) {
	const unixEpoch = 492_268 // days from the calendar's first day to 1970-01-01
	days := int(t.Unix()/(24*60*60)) + unixEpoch
	year = 1 + (33*days+3)/12_053
	days -= 365*(year-1) + (8*year+21)/33
	// Six months of 31 days come first, and then months of 30.
	if days < 6*31 {
		return year, days/31 + 1, days%31 + 1
	}
	return year, (days-6)/30 + 1, (days-6)%30 + 1
}
