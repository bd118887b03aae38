package policy

// Starter is a whole file to begin from.
type Starter struct{ Name, Source string }

const wordPress = "User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n"

// Starters are the starting points for an empty editor. WordPress's is the file
// that WordPress itself generates.
var Starters = []Starter{
	{"open", "User-agent: *\nDisallow:\n"},
	{"wordpress", wordPress},
	{"woocommerce", wordPress + "Disallow: /cart/\nDisallow: /checkout/\nDisallow: /my-account/\n" +
		"Disallow: /*?add-to-cart=\nDisallow: /*&add-to-cart=\n"},
	// Some crawlers ignore *, and only their own names shut them out.
	{"staging", "User-agent: *\nUser-agent: AdsBot-Google\nUser-agent: AdsBot-Google-Mobile\nUser-agent: Mediapartners-Google\n" +
		"User-agent: APIs-Google\nUser-agent: YandexMobileBot\nUser-agent: YandexAdditionalBot\nUser-agent: YandexAdditional\nDisallow: /\n"},
}
