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

// Debian keeps the bundled extensions apart.
if ( is_dir( "$IP/extensions-core" ) ) {
	$wgExtensionDirectory = "$IP/extensions-core";
	$wgExtensionAssetsPath = '/extensions-core';
}
wfLoadExtensions( [ 'ParserFunctions', 'Cite', 'AbuseFilter', 'SpamBlacklist' ] );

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
$wgPasswordConfig['pbkdf2']['cost'] = '1';
$wgRateLimits = [];
$wgGroupPermissions['sysop']['deleterevision'] = true;
$wgGroupPermissions['sysop']['suppressrevision'] = true;
$wgExtraNamespaces = [ 118 => 'Draft', 119 => 'Draft_talk' ];

// Read afresh on each request: the opcode cache would keep an included file.
if ( is_file( "$folder/extra.php" ) ) {
	eval( file_get_contents( "$folder/extra.php" ) );
}
