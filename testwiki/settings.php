<?php
// Included by the test wiki's LocalSettings.php, whose folder is $folder.
$wgServer = getenv( 'TESTWIKI_SERVER' );
$wgSQLiteDataDir = "$folder/data";
$wgCacheDirectory = "$folder/cache";
$wgUploadDirectory = "$folder/images";
// The data is not worth waiting for the disk.
$sqlite = [ 'type' => 'sqlite', 'dbDirectory' => $wgSQLiteDataDir, 'variables' => [ 'synchronous' => 'OFF' ] ];
$wgDBservers = [ $sqlite + [ 'dbname' => $wgDBname, 'load' => 1, 'flags' => DBO_DEFAULT ] ];
$wgObjectCaches[CACHE_DB]['server'] = $sqlite + $wgObjectCaches[CACHE_DB]['server'];
$wgJobTypeConf['default']['server'] = $sqlite + $wgJobTypeConf['default']['server'];
$wgLocalisationCacheConf = [ 'store' => 'array', 'storeDirectory' => "$folder/cache" ] + $wgLocalisationCacheConf;
$wgLocalisationCacheConf['storeServer'] = [];
$wgDBerrorLog = "$folder/error.log";
foreach ( [ 'exception', 'error', 'fatal' ] as $group ) {
	$wgDebugLogGroups[$group] = "$folder/error.log";
}

// Like a Wikipedia.
wfLoadExtensions( [
	'ParserFunctions', 'Cite', 'AbuseFilter', 'SpamBlacklist', 'Gadgets',
	'WikiEditor', 'VisualEditor', 'Linter', 'Echo', 'DiscussionTools',
] );
$wgDefaultSkin = 'vector-2022';
$wgVectorNightMode = [ 'logged_in' => true, 'logged_out' => true, 'beta' => false ];
$wgMinervaNightMode = [ 'base' => true, 'loggedin' => true, 'amc' => true ];
$wgAutoCreateTempUser['enabled'] = true;
$wgExtraNamespaces = [ 118 => 'Draft', 119 => 'Draft_talk' ];
$wgVisualEditorAvailableNamespaces = [ 118 => true ];

// Debian's package lacks two of Wikimedia's extensions. In place of ParserMigration, ?useparsoid=1 gives Parsoid's view.
$wgHooks['ArticleParserOptions'][] = static function ( $article, $options ) {
	if ( $article->getContext()->getRequest()->getBool( 'useparsoid' ) ) {
		$options->setUseParsoid();
	}
};
// In place of Disambiguator, __DISAMBIG__ sets the page property "disambiguation".
$wgHooks['LocalisationCacheRecache'][] = static function ( $cache, $language, &$data ) {
	$data['magicWords']['disambiguation'] = [ 1, '__DISAMBIG__' ];
};
$wgHooks['GetDoubleUnderscoreIDs'][] = static function ( &$ids ) {
	$ids[] = 'disambiguation';
};

// Each of these would parse every saved page a second time.
$wgLinterParseOnDerivedDataUpdate = false;
$wgDiscussionToolsEnablePermalinksBackend = false;
// APCu keeps only what is made from files, which a database that is put back leaves true. Gadgets would add its list.
$wgMainCacheType = CACHE_NONE;
if ( PHP_SAPI === 'cli-server' && extension_loaded( 'apcu' ) ) {
	apcu_delete( new APCUIterator( '/gadgets-definition/', APC_ITER_KEY ) );
}

// Nothing may leave this machine.
$wgPingback = false;
$wgUseInstantCommons = false;
$wgEnableEmail = false;
$wgBlacklistSettings = [ 'spam' => [ 'files' => [] ], 'email' => [ 'files' => [] ] ];

$wgAllowUserJs = true;
$wgLogos = [ '1x' => 'data:,' ];
$wgShowExceptionDetails = true;
$wgEnableMagicLinks = [ 'ISBN' => true, 'PMID' => true, 'RFC' => true ];
$wgPasswordAttemptThrottle = [];
$wgTempAccountCreationThrottle = [];
$wgTempAccountNameAcquisitionThrottle = [];
$wgPasswordConfig['pbkdf2']['cost'] = '1';
$wgRateLimits = [];
$wgGroupPermissions['sysop']['deleterevision'] = true;
$wgGroupPermissions['sysop']['suppressrevision'] = true;
$wgDefaultUserOptions['visualeditor-hidebetawelcome'] = 1;

// Read afresh on each request: the opcode cache would keep an included file.
if ( is_file( "$folder/extra.php" ) ) {
	eval( file_get_contents( "$folder/extra.php" ) );
}
