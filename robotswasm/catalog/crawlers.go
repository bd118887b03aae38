package catalog

// Compiled is the day on which the catalogue was last checked against its sources.
const Compiled = "2027-01-02"

// Crawlers is the catalogue, by operator. Nothing in it was observed on live
// crawlers: each entry records what its Source says.
var Crawlers = []Crawler{
	{
		Token: "Googlebot", Operator: "Google", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Googlebot", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "Googlebot-Image", Operator: "Google", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Googlebot-Image", "Googlebot", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "Googlebot-Video", Operator: "Google", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Googlebot-Video", "Googlebot", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "Googlebot-News", Operator: "Google", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Googlebot-News", "Googlebot", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "Google-InspectionTool", Operator: "Google", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Google-InspectionTool", "Googlebot", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "GoogleOther", Operator: "Google", Purpose: Undeclared, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"GoogleOther", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "GoogleOther-Image", Operator: "Google", Purpose: Undeclared, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"GoogleOther-Image", "GoogleOther", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "GoogleOther-Video", Operator: "Google", Purpose: Undeclared, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"GoogleOther-Video", "GoogleOther", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "Google-CloudVertexBot", Operator: "Google", Purpose: AISearch, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Google-CloudVertexBot", "Googlebot", "*"}, Basis: Documented,
		HostSuffixes: []string{"googlebot.com"}, IPLists: googleCommon,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "Google-Extended", Operator: "Google", Purpose: AITraining, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Google-Extended", "*"}, Basis: RFCDefault, ControlOnly: true,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers",
	},
	{
		Token: "Storebot-Google", Operator: "Google", Purpose: Search, Obeys: MayNot, CrawlDelay: No,
		Chain: []string{"Storebot-Google", "*"}, Basis: Documented,
		HostSuffixes: []string{"google.com"}, IPLists: googleSpecial,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers",
	},
	{
		Token: "AdsBot-Google", Operator: "Google", Purpose: Ads, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"AdsBot-Google"}, Basis: Documented, ThirdPartyFacts: []string{"user-agent"},
		HostSuffixes: []string{"google.com"}, IPLists: googleSpecial,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers",
	},
	{
		Token: "AdsBot-Google-Mobile", Operator: "Google", Purpose: Ads, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"AdsBot-Google-Mobile"}, Basis: Documented,
		HostSuffixes: []string{"google.com"}, IPLists: googleSpecial,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers",
	},
	{
		Token: "Mediapartners-Google", Operator: "Google", Purpose: Ads, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Mediapartners-Google"}, Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"google.com"}, IPLists: googleSpecial,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers",
	},
	{
		Token: "APIs-Google", Operator: "Google", Purpose: OtherPurpose, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"APIs-Google"}, Basis: Documented,
		HostSuffixes: []string{"google.com"}, IPLists: googleSpecial,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers",
	},
	{
		Token: "Google-Safety", Operator: "Google", Purpose: OtherPurpose, Obeys: No, CrawlDelay: No,
		Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"google.com"}, IPLists: googleSpecial,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers",
	},
	{
		Token: "Google-Agent", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "Google-GeminiNotebook", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "Google-Read-Aloud", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis:        Documented,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "FeedFetcher-Google", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis:        Documented,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "GoogleProducer", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis:        Documented,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "Google-CWS", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis:        Documented,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "Google-Pinpoint", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis:        Documented,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "Google-Site-Verification", Operator: "Google", Purpose: UserAction, Obeys: No, CrawlDelay: No,
		Basis:        Documented,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "GoogleMessages", Operator: "Google", Purpose: Preview, Obeys: No, CrawlDelay: No,
		Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"google.com", "gae.googleusercontent.com"}, IPLists: googleFetchers,
		Source: "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers",
	},
	{
		Token: "bingbot", Operator: "Microsoft", Purpose: Search, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"bingbot", "msnbot", "*"}, Basis: Reported, ThirdPartyFacts: []string{"fallback-chain", "ignores-star", "rdns-suffixes", "ip-ranges"},
		HostSuffixes: []string{"search.msn.com"}, IPLists: []string{"https://www.bing.com/toolbox/bingbot.json"},
		Source: "https://www.bing.com/webmasters/help/which-crawlers-does-bing-use-8c184ec0",
	},
	{
		Token: "adidxbot", Operator: "Microsoft", Purpose: Ads, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"adidxbot", "*"}, Basis: RFCDefault,
		Source: "https://www.bing.com/webmasters/help/which-crawlers-does-bing-use-8c184ec0",
	},
	{
		Token: "BingPreview", Operator: "Microsoft", Purpose: Preview, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"BingPreview", "*"}, Basis: Unpublished,
		Source: "https://www.bing.com/webmasters/help/which-crawlers-does-bing-use-8c184ec0",
	},
	{
		Token: "MicrosoftPreview", Operator: "Microsoft", Purpose: Preview, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"MicrosoftPreview", "*"}, Basis: Unpublished,
		Source: "https://www.bing.com/webmasters/help/which-crawlers-does-bing-use-8c184ec0",
	},
	{
		Token: "BingVideoPreview", Operator: "Microsoft", Purpose: Preview, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"BingVideoPreview", "*"}, Basis: Unpublished,
		Source: "https://www.bing.com/webmasters/help/which-crawlers-does-bing-use-8c184ec0",
	},
	{
		Token: "YandexBot", Operator: "Yandex", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"YandexBot", "Yandex", "*"}, Basis: Documented,
		HostSuffixes: []string{"yandex.ru", "yandex.net", "yandex.com"},
		Source:       "https://yandex.com/support/webmaster/en/robot-workings/check-yandex-robots",
	},
	{
		Token: "YandexImages", Operator: "Yandex", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"YandexImages", "Yandex", "*"}, Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"yandex.ru", "yandex.net", "yandex.com"},
		Source:       "https://yandex.com/support/webmaster/en/robot-workings/check-yandex-robots",
	},
	{
		Token: "YandexMobileBot", Operator: "Yandex", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"YandexMobileBot"}, Basis: Documented, ThirdPartyFacts: []string{"user-agent"},
		HostSuffixes: []string{"yandex.ru", "yandex.net", "yandex.com"},
		Source:       "https://yandex.com/support/webmaster/en/robot-workings/check-yandex-robots",
	},
	{
		Token: "YandexAdditionalBot", Operator: "Yandex", Purpose: AISearch, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"YandexAdditionalBot"}, Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"yandex.ru", "yandex.net", "yandex.com"},
		Source:       "https://yandex.com/support/webmaster/en/robot-workings/check-yandex-robots",
	},
	{
		Token: "YandexAdditional", Operator: "Yandex", Purpose: AISearch, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"YandexAdditional"}, Basis: Reported, ThirdParty: true,
		HostSuffixes: []string{"yandex.ru", "yandex.net", "yandex.com"},
		Source:       "https://yandex.com/support/webmaster/en/robot-workings/check-yandex-robots",
	},
	{
		Token: "Applebot", Operator: "Apple", Purpose: Search, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Applebot", "Googlebot", "*"}, Basis: Documented, ThirdPartyFacts: []string{"ip-ranges"},
		HostSuffixes: []string{"applebot.apple.com"}, IPLists: []string{"https://search.developer.apple.com/applebot.json"},
		Source: "https://support.apple.com/en-us/119829",
	},
	{
		Token: "Applebot-Extended", Operator: "Apple", Purpose: AITraining, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Applebot-Extended", "*"}, Basis: RFCDefault, ControlOnly: true,
		Source: "https://support.apple.com/en-us/119829",
	},
	{
		Token: "Baiduspider", Operator: "Baidu", Purpose: Search, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"Baiduspider", "*"}, Basis: RFCDefault, ThirdParty: true,
		HostSuffixes: []string{"baidu.com", "baidu.jp"},
		Source:       "https://help.baidu.com/question?prod_id=99&class=476&id=2996",
	},
	{
		Token: "DuckDuckBot", Operator: "DuckDuckGo", Purpose: Search, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"DuckDuckBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"ip-ranges"},
		IPLists: []string{"https://duckduckgo.com/duckduckbot.json"},
		Source:  "https://duckduckgo.com/duckduckgo-help-pages/results/duckduckbot",
	},
	{
		Token: "DuckAssistBot", Operator: "DuckDuckGo", Purpose: AISearch, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"DuckAssistBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"ip-ranges"},
		IPLists: []string{"https://duckduckgo.com/duckassistbot.json"},
		Source:  "https://duckduckgo.com/duckduckgo-help-pages/results/duckassistbot",
	},
	{
		Token: "GPTBot", Operator: "OpenAI", Purpose: AITraining, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"GPTBot", "*"}, Basis: RFCDefault,
		IPLists: []string{"https://openai.com/gptbot.json"},
		Source:  "https://developers.openai.com/api/docs/bots",
	},
	{
		Token: "OAI-SearchBot", Operator: "OpenAI", Purpose: AISearch, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"OAI-SearchBot", "*"}, Basis: RFCDefault,
		IPLists: []string{"https://openai.com/searchbot.json"},
		Source:  "https://developers.openai.com/api/docs/bots",
	},
	{
		Token: "OAI-AdsBot", Operator: "OpenAI", Purpose: Ads, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"OAI-AdsBot", "*"}, Basis: Unpublished,
		IPLists: []string{"https://openai.com/adsbot.json"},
		Source:  "https://developers.openai.com/api/docs/bots",
	},
	{
		Token: "ChatGPT-User", Operator: "OpenAI", Purpose: UserAction, Obeys: MayNot, CrawlDelay: Unknown,
		Chain: []string{"ChatGPT-User", "*"}, Basis: RFCDefault,
		IPLists: []string{"https://openai.com/chatgpt-user.json"},
		Source:  "https://developers.openai.com/api/docs/bots",
	},
	{
		Token: "ClaudeBot", Operator: "Anthropic", Purpose: AITraining, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"ClaudeBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"user-agent", "ip-ranges"},
		IPLists: []string{"https://claude.com/crawling/bots.json"},
		Source:  "https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler",
	},
	{
		Token: "Claude-SearchBot", Operator: "Anthropic", Purpose: AISearch, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"Claude-SearchBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"user-agent", "ip-ranges"},
		IPLists: []string{"https://claude.com/crawling/bots.json"},
		Source:  "https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler",
	},
	{
		Token: "Claude-User", Operator: "Anthropic", Purpose: UserAction, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"Claude-User", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"user-agent", "ip-ranges"},
		IPLists: []string{"https://claude.com/crawling/bots.json"},
		Source:  "https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler",
	},
	{
		Token: "PerplexityBot", Operator: "Perplexity", Purpose: AISearch, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"PerplexityBot", "*"}, Basis: RFCDefault,
		IPLists: []string{"https://www.perplexity.com/perplexitybot.json"},
		Source:  "https://docs.perplexity.ai/docs/resources/perplexity-crawlers",
	},
	{
		Token: "Perplexity-User", Operator: "Perplexity", Purpose: UserAction, Obeys: No, CrawlDelay: Unknown,
		Basis:   Documented,
		IPLists: []string{"https://www.perplexity.com/perplexity-user.json"},
		Source:  "https://docs.perplexity.ai/docs/resources/perplexity-crawlers",
	},
	{
		Token: "CCBot", Operator: "Common Crawl", Purpose: Archive, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"CCBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"user-agent", "rdns-suffixes", "ip-ranges"},
		HostSuffixes: []string{"crawl.commoncrawl.org"}, IPLists: []string{"https://index.commoncrawl.org/ccbot.json"},
		Source: "https://commoncrawl.org/ccbot",
	},
	{
		Token: "Amazonbot", Operator: "Amazon", Purpose: AITraining, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Amazonbot", "*"}, Basis: RFCDefault,
		IPLists: []string{"https://developer.amazon.com/amazonbot/ip-addresses/"},
		Source:  "https://developer.amazon.com/amazonbot",
	},
	{
		Token: "Amzn-SearchBot", Operator: "Amazon", Purpose: AISearch, Obeys: Yes, CrawlDelay: No,
		Chain: []string{"Amzn-SearchBot", "*"}, Basis: Incomplete,
		IPLists: []string{"https://developer.amazon.com/amazonbot/searchbot-ip-addresses/"},
		Source:  "https://developer.amazon.com/amazonbot",
	},
	{
		Token: "Amzn-User", Operator: "Amazon", Purpose: UserAction, Obeys: MayNot, CrawlDelay: No,
		Chain: []string{"Amzn-User", "*"}, Basis: RFCDefault,
		IPLists: []string{"https://developer.amazon.com/amazonbot/live-ip-addresses/"},
		Source:  "https://developer.amazon.com/amazonbot",
	},
	{
		Token: "meta-externalagent", Operator: "Meta", Purpose: AITraining, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"meta-externalagent", "*"}, Basis: RFCDefault,
		Source: "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers/",
	},
	{
		Token: "meta-webindexer", Operator: "Meta", Purpose: AISearch, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"meta-webindexer", "*"}, Basis: RFCDefault,
		Source: "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers/",
	},
	{
		Token: "meta-externalads", Operator: "Meta", Purpose: Ads, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"meta-externalads", "*"}, Basis: RFCDefault,
		Source: "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers/",
	},
	{
		Token: "meta-externalfetcher", Operator: "Meta", Purpose: UserAction, Obeys: MayNot, CrawlDelay: Unknown,
		Chain: []string{"meta-externalfetcher", "*"}, Basis: RFCDefault,
		Source: "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers/",
	},
	{
		Token: "facebookexternalhit", Operator: "Meta", Purpose: Preview, Obeys: MayNot, CrawlDelay: Unknown,
		Chain: []string{"facebookexternalhit", "*"}, Basis: RFCDefault,
		Source: "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers/",
	},
	{
		Token: "Bytespider", Operator: "ByteDance", Purpose: AITraining, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"Bytespider", "*"}, Basis: Unpublished, ThirdParty: true,
	},
	{
		Token: "MistralAI-Training", Operator: "Mistral AI", Purpose: AITraining, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"MistralAI-Training", "*"}, Basis: RFCDefault, ThirdParty: true,
		Source: "https://docs.mistral.ai/robots",
	},
	{
		Token: "MistralAI-Index", Operator: "Mistral AI", Purpose: AISearch, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"MistralAI-Index", "*"}, Basis: RFCDefault, ThirdParty: true,
		IPLists: []string{"https://mistral.ai/mistralai-index-ips.json"},
		Source:  "https://docs.mistral.ai/robots",
	},
	{
		Token: "MistralAI-User", Operator: "Mistral AI", Purpose: UserAction, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"MistralAI-User", "*"}, Basis: RFCDefault, ThirdParty: true,
		IPLists: []string{"https://mistral.ai/mistralai-user-ips.json"},
		Source:  "https://docs.mistral.ai/robots",
	},
	{
		Token: "PetalBot", Operator: "Huawei (Aspiegel)", Purpose: Search, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"PetalBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"user-agent"},
		Source: "https://aspiegel.com/petalbot",
	},
	{
		Token: "AhrefsBot", Operator: "Ahrefs", Purpose: SEO, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"AhrefsBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"ip-ranges"},
		HostSuffixes: []string{"ahrefs.com", "ahrefs.net"}, IPLists: []string{"https://api.ahrefs.com/v3/public/crawler-ips"},
		Source: "https://ahrefs.com/robot",
	},
	{
		Token: "SemrushBot", Operator: "Semrush", Purpose: SEO, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"SemrushBot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"user-agent", "crawl-delay"},
		Source: "https://www.semrush.com/bot/",
	},
	{
		Token: "MJ12bot", Operator: "Majestic", Purpose: SEO, Obeys: Yes, CrawlDelay: Yes,
		Chain: []string{"MJ12bot", "*"}, Basis: RFCDefault, ThirdPartyFacts: []string{"user-agent"},
		Source: "https://mj12bot.com/",
	},
	{
		Token: "Twitterbot", Operator: "X", Purpose: Preview, Obeys: Yes, CrawlDelay: Unknown,
		Chain: []string{"Twitterbot", "*"}, Basis: Reported, ThirdParty: true,
		Source: "https://dev.twitter.com/cards/getting-started",
	},
	{
		Token: "TelegramBot", Operator: "Telegram", Purpose: Preview, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"TelegramBot", "*"}, Basis: Unpublished, ThirdParty: true,
	},
	{
		Token: "TorobBot", Operator: "Torob", Purpose: Search, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"TorobBot", "*"}, Basis: Unpublished, ThirdParty: true,
	},
	{
		Token: "yoozBot", Operator: "Yooz", Purpose: Search, Obeys: Unknown, CrawlDelay: Unknown,
		Chain: []string{"yoozBot", "*"}, Basis: Unpublished, ThirdParty: true,
	},
}

const googleLists = "https://developers.google.com/static/crawling/ipranges/"

var (
	googleCommon   = []string{googleLists + "common-crawlers.json"}
	googleSpecial  = []string{googleLists + "special-crawlers.json"}
	googleFetchers = []string{
		googleLists + "user-triggered-fetchers.json",
		googleLists + "user-triggered-fetchers-google.json",
		googleLists + "user-triggered-agents.json",
	}
)
