/** Finds the file that an asset path stands for, in folders and archives. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.asset.locate;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
