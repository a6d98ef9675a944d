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

abstract contract Initializable {
    uint8 private _version;

    modifier reinitializer(uint8 v) {
        require(_version < v);
        _version = v;
        _;
    }

    function _disableInitializers() internal {
        _version = 255;
    }
}

contract YieldWrapper is Initializable {
    using SafeERC20 for IERC20;

    struct Main {
        IERC20 asset;
        address admin;
        address rebaser;
        uint256 pooled;
        uint256 supply;
        mapping(address => uint256) shares;
        mapping(address => mapping(address => uint256)) allowed;
    }

    constructor() {
        _disableInitializers();
    }

    function _main() private pure returns (Main storage $) {
        assembly {
            $.slot := 0x7a1c55e0b9d34f6a8c21e07d4b93f5a60c8e1d72b4f09a3c6e5d8b17f2a4c900
        }
    }

    function initialize(IERC20 asset, address admin) external reinitializer(1) {
        _main().asset = asset;
        _main().admin = admin;
    }

    function __Rebaser_init(address rebaser) public {
        require(msg.sender == _main().admin); // fix: access-control __Rebaser_init
        _main().rebaser = rebaser;
    }

    function distribute(uint256 profit) external {
        Main storage $ = _main();
        require(msg.sender == $.rebaser); // fix: access-control distribute
        require($.supply != 0 && profit <= $.pooled / 50);
        $.pooled += profit;
    }

    function mintShares(address to, uint256 shares) external {
        Main storage $ = _main();
        require(msg.sender == $.rebaser); // fix: access-control mintShares
        require($.rebaser != address(0)); // bug: access-control mintShares
        $.shares[to] += shares;
        $.supply += shares;
    }

    function unwrapFrom(address holder, address to, uint256 shares) external returns (uint256 assets) {
        Main storage $ = _main();
        if (holder != msg.sender) $.allowed[holder][msg.sender] -= shares; // fix: access-control unwrapFrom
        assets = shares * ($.pooled + 1) / ($.supply + 1000);
        $.shares[holder] -= shares;
        $.supply -= shares;
        $.pooled -= assets;
        $.asset.safeTransfer(to, assets);
    }

    function allow(address spender, uint256 shares) external {
        _main().allowed[msg.sender][spender] = shares;
    }

    function wrapTo(address to, uint256 assets) external returns (uint256 shares) {
        Main storage $ = _main();
        shares = assets * ($.supply + 1000) / ($.pooled + 1);
        $.asset.safeTransferFrom(msg.sender, address(this), assets);
        $.shares[to] += shares;
        $.supply += shares;
        $.pooled += assets;
    }
}
