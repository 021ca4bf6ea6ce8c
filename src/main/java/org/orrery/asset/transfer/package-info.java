/** Copies assets, with the files that they need, into a project or a build. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset.transfer;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
