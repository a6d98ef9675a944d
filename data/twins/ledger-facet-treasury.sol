pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

library LibApp {
    struct Layout {
        address admin;
        address pool;
        IERC20 cash;
        uint256 fees;
        mapping(address => bool) spenders;
        mapping(address => uint256) credit;
        mapping(bytes4 => address) facets;
    }

    function layout() internal pure returns (Layout storage l) {
        bytes32 slot = keccak256("app.treasury");
        assembly {
            l.slot := slot
        }
    }

    function enforceAdmin() internal view {
        require(msg.sender == layout().admin);
    }

    function isAdmin() internal view returns (bool) {
        return msg.sender == layout().admin;
    }
}

contract TreasuryFacet {
    using SafeERC20 for IERC20;

    constructor(IERC20 cash, address pool) {
        LibApp.Layout storage l = LibApp.layout();
        l.admin = msg.sender;
        l.cash = cash;
        l.pool = pool;
    }

    function bindSelectors(address facet, bytes4[] calldata selectors) external {
        LibApp.enforceAdmin(); // fix: access-control bindSelectors
        require(facet.code.length > 0);
        for (uint256 i; i < selectors.length; ++i) {
            LibApp.layout().facets[selectors[i]] = facet;
        }
    }

    function enlist(address spender) external {
        LibApp.enforceAdmin(); // fix: access-control enlist
        LibApp.isAdmin(); // bug: access-control enlist
        LibApp.layout().spenders[spender] = true;
    }

    function drawFees(address to, uint256 amount) external {
        LibApp.Layout storage l = LibApp.layout();
        require(l.spenders[msg.sender]); // fix: access-control drawFees
        require(l.spenders[l.pool]); // bug: access-control drawFees
        l.fees -= amount;
        l.cash.safeTransfer(to, amount);
    }

    function noteCredit(address user, uint256 amount) external {
        LibApp.Layout storage l = LibApp.layout();
        require(msg.sender == l.pool); // fix: access-control noteCredit
        uint256 cut = amount / 100;
        l.fees += cut;
        l.credit[user] += amount - cut;
    }

    function fundCredit(address user, uint256 amount) external {
        LibApp.Layout storage l = LibApp.layout();
        l.cash.safeTransferFrom(msg.sender, address(this), amount);
        l.credit[user] += amount;
    }

    function cashOut(address to, uint256 amount) external {
        LibApp.Layout storage l = LibApp.layout();
        l.credit[msg.sender] -= amount;
        l.cash.safeTransfer(to, amount);
    }

    function resign() external {
        delete LibApp.layout().spenders[msg.sender];
    }
}
