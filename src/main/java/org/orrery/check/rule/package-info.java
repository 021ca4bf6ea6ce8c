/** The types that all rules share: codes, problems and fixes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.check.rule;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
