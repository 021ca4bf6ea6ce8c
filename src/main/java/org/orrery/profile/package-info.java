/**
 * Profiles, which describe how a game's XML is organised, and the layers of files that a mod lies
 * on.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.profile;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
